const { HTMLField, NumberField, SchemaField } = foundry.data.fields;
const { api, apps, sheets } = foundry.applications;

class Hero extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    const points = () => new NumberField({ required: true, nullable: false, integer: true, initial: 8 });
    return { health: new SchemaField({ value: points(), max: points() }), notes: new HTMLField() };
  }
}

class HeroSheet extends api.HandlebarsApplicationMixin(sheets.ActorSheetV2) {
  static DEFAULT_OPTIONS = {
    classes: ["hero"],
    form: { submitOnChange: true },
    actions: { hurt: this.#hurt },
  };
  static TABS = {
    primary: { tabs: [{ id: "main" }, { id: "notes" }], initial: "main", labelPrefix: "SAMPLE" },
  };
  static PARTS = {
    tabs: { template: "templates/generic/tab-navigation.hbs" },
    main: { template: "systems/sample/main.hbs" },
    notes: { template: "systems/sample/notes.hbs" },
  };

  async _prepareContext(options) {
    return {
      ...(await super._prepareContext(options)),
      health: Hero.schema.fields.health.fields.value,
      items: this.actor.items.contents.toSorted((a, b) => a.sort - b.sort),
    };
  }

  static #hurt() {
    this.actor.update({ "system.health.value": this.actor.system.health.value - 1 });
  }
}

Hooks.once("init", () => {
  CONFIG.Actor.dataModels.hero = Hero;
  apps.DocumentSheetConfig.registerSheet(Actor, "sample", HeroSheet, { makeDefault: true });
  game.settings.register("sample", "limit", {
    name: "Limit",
    hint: "A number.",
    scope: "world",
    config: true,
    type: Number,
    default: 1,
  });
});
