/** A tiny system for the stand-in's own tests. `log` records what ran in this tab. */
const { fields } = foundry.data;
const number = (initial, options) =>
  new fields.NumberField({ required: true, nullable: false, initial, ...options });

export const log = [];

class Hero extends foundry.abstract.TypeDataModel {
  static LOCALIZATION_PREFIXES = ["DUMMY.Hero"];

  static defineSchema() {
    return {
      life: new fields.SchemaField({ value: number(5), max: number(10, { integer: true, min: 0 }) }),
      mood: new fields.StringField({ required: true, initial: "calm", choices: ["calm", "cross"] }),
      list: new fields.ArrayField(new fields.SchemaField({ a: number(0), b: number(0) })),
      rows: new fields.TypedObjectField(new fields.SchemaField({ a: number(0), b: number(0) })),
    };
  }

  static migrateData(source) {
    if ("temper" in source) source.mood = source.temper;
    return source;
  }

  prepareDerivedData() {
    this.lost = this.life.max - this.life.value;
  }
}

class Tool extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return { uses: number(1) };
  }
}

class LoggedCombat extends Combat {
  _sortCombatants(a, b) {
    if (this !== undefined) throw new Error("The comparator was bound.");
    return super._sortCombatants(a, b);
  }

  async _onStartRound({ round }) {
    log.push(`round ${round}`);
  }

  async _onStartTurn({ name }, { skipped }) {
    log.push(skipped ? `skip ${name}` : name);
  }
}

Hooks.once("init", () => {
  CONFIG.Actor.dataModels.hero = CONFIG.Actor.dataModels.undeclared = Hero;
  CONFIG.Item.dataModels.tool = Tool;
  CONFIG.Combat.documentClass = LoggedCombat;
  game.settings.register("dummy", "level", {
    scope: "world",
    type: Number,
    default: 1,
    onChange: (n) => log.push(n),
  });
});
