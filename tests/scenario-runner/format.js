/** The scenario format. Anything that it does not know is an error, so that a typo cannot pass as a test. */
import * as v from "valibot";

export const ABILITY_KEYS = ["athletics", "scuffling", "weaponry", "firearms", "medic", "stability"];

const maybe = (entries) =>
  Object.fromEntries(Object.entries(entries).map(([key, schema]) => [key, v.optional(schema)]));
const each = (keys, schema) => Object.fromEntries(keys.map((key) => [key, schema]));
const [number, text, flag] = [v.number(), v.string(), v.boolean()];
const value = v.union([number, v.strictTuple([number, number])]);
const armor = v.union([number, v.strictObject(maybe({ firearms: number, melee: number }))]);
const halves = v.nullable(v.picklist(["firearms", "melee"]));

const weapon = v.strictObject({
  kind: v.picklist(["melee", "pistol", "rifle", "shotgun"]),
  ability: text,
  damage: number,
});

const actor = v.strictObject({
  type: v.picklist(["investigator", "creature"]),
  health: value,
  ...maybe({
    abilities: v.strictObject(maybe(each(ABILITY_KEYS, value))),
    hitThreshold: number,
    armor,
    halves,
    minor: flag,
    weapons: v.record(text, weapon),
  }),
});

const expected = v.strictObject(
  maybe({
    ...each(
      [...ABILITY_KEYS, "health", "armorUsed", "hitThreshold", "alertness", "stealth", "stabilityLoss"],
      number,
    ),
    ...each(["conscious", "owesConsciousness"], flag),
    condition: v.picklist(["unharmed", "staggered", "hurt", "seriouslyWounded", "dead"]),
    armor,
    halves,
    weapons: v.record(text, v.nullable(number)),
  }),
);

const step = (name, required, optional = {}) =>
  v.strictObject({
    do: v.literal(name),
    ...required,
    ...maybe({ ...optional, refused: flag, expect: v.record(text, expected) }),
  });
const rolled = { spend: number, roll: number };

const steps = v.variant("do", [
  step("startFight", { using: v.record(text, text) }, { aggressor: text, order: v.array(text) }),
  step(
    "attack",
    { by: text, at: text, weapon: text },
    {
      ...rolled,
      range: v.picklist(["pointBlank", "close", "near", "long", "extreme"]),
      cover: v.picklist(["exposed", "partial", "full"]),
      oneGun: flag,
      moving: flag,
      victim: text,
      damageRoll: number,
    },
  ),
  step("healthTest", { by: text }, { ...rolled, useArmor: flag, difficulty: number }),
  step("consciousness", { by: text }, { strain: number, roll: number }),
  step(
    "wrestle",
    { by: text, at: text, weapon: text },
    { turns: v.array(v.strictObject(maybe(rolled))), damageRoll: number },
  ),
  step("endFight", {}),
  step("rest", { by: text }),
  step("undo", {}),
  step("test", { by: text, ability: text }, { ...rolled, against: number, passed: flag }),
  step("stabilityTest", { by: text, loss: number }, rolled),
  step("firstAid", { by: text, at: text }, { spend: number }),
  step("import", { file: text }, { as: v.array(text) }),
]);

const settings = v.strictObject(
  maybe({
    playerFacing: flag,
    attackDifficulty: v.picklist(["quick", "spend"]),
    staggeredHindersAttacks: flag,
  }),
);

const scenario = v.strictObject({
  ...maybe({ title: text, settings, actors: v.record(text, actor) }),
  steps: v.pipe(v.array(steps), v.nonEmpty("a scenario needs at least one step")),
});

/** What is wrong with a scenario's form, a line for each fault. */
export function formatFaults(data) {
  return (v.safeParse(scenario, data).issues ?? []).map((issue) => {
    const where = v.getDotPath(issue) ?? "the file";
    if (issue.expected === "never") return `unknown field ${where}`;
    return where.endsWith(".do")
      ? `unknown step ${issue.received} at ${where}`
      : `${where}: ${issue.message}`;
  });
}
