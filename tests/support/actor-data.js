/** Actors in the short form that scenarios use, as Foundry creation data. */
const pair = (value) => (Array.isArray(value) ? value : [value, value]);
const bar = (value) => ({ value: pair(value)[0], max: pair(value)[1] });
const titled = (key) => key.replace(/[A-Z]/g, " $&").replace(/^./, (first) => first.toUpperCase());
const DAILY = ["athletics", "driving", "scuffling", "weaponry", "firearms"];

export const byKind = (armor) =>
  typeof armor === "number" ? { firearms: armor, melee: armor } : { firearms: 0, melee: 0, ...armor };

function abilityItems(abilities, kind) {
  return Object.entries(abilities).map(([key, value]) => {
    const [pool, rating] = pair(value);
    const refresh = DAILY.includes(key) ? "day" : "case";
    return { name: titled(key), type: "ability", system: { key, kind, pool, rating, refresh } };
  });
}

/** Beyond a scenario's fields, a spec may have `clues` (investigative abilities) and `system` (any other data). */
export function actorData(name, spec) {
  const { stability = 0, ...abilities } = spec.abilities ?? {};
  return {
    name,
    type: spec.type,
    system: {
      health: bar(spec.health),
      stability: bar(stability),
      hitThreshold: { stated: spec.hitThreshold ?? null },
      armor: byKind(spec.armor),
      halves: { firearms: spec.halves === "firearms", melee: spec.halves === "melee" },
      ...(spec.minor && { minor: true }),
      ...spec.system,
    },
    items: [
      ...abilityItems(abilities, "general"),
      ...abilityItems(spec.clues ?? {}, "investigative"),
      ...Object.entries(spec.weapons ?? {}).map(([weapon, system]) => ({
        name: weapon,
        type: "weapon",
        system,
      })),
    ],
  };
}
