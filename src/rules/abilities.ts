export const ABILITY_KINDS = ["general", "investigative"] as const;
export type AbilityKind = (typeof ABILITY_KINDS)[number];

/** When a pool returns to its rating: 24 hours after the last spend, at the end of a case, or never. */
export const REFRESH_RULES = ["day", "case", "never"] as const;
export type RefreshRule = (typeof REFRESH_RULES)[number];

export const COMBAT_ABILITIES = ["scuffling", "weaponry", "firearms"] as const;

/** The keys that some rule asks for, each with the other names that GUMSHOE games give it. */
const OTHER_NAMES = {
  health: ["defense", "defence"],
  stability: [],
  athletics: [],
  scuffling: ["fighting", "handToHand", "unarmedCombat"],
  weaponry: ["weapons", "meleeWeapons"],
  firearms: ["shooting"],
  medic: ["firstAid"],
  shrink: ["psychoanalysis"],
  senseTrouble: [],
  stealth: [],
} as const satisfies Record<string, readonly string[]>;

export const RULE_KEYS: readonly string[] = Object.keys(OTHER_NAMES);

const KEY_BY_NAME = new Map(
  Object.entries(OTHER_NAMES).flatMap(([key, names]) =>
    [key, ...names].map((name) => [name.toLowerCase(), key] as const),
  ),
);

/** The key that an ability of this name starts with: "Art History" is `artHistory`, "Shooting" is `firearms`. */
export function keyFromName(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const key = words
    .map((word, index) => (index ? word.charAt(0).toUpperCase() + word.slice(1) : word))
    .join("");
  return KEY_BY_NAME.get(key.toLowerCase()) ?? (key || name.trim());
}

export function usualRefresh(key: string): RefreshRule {
  return ["athletics", "driving", ...COMBAT_ABILITIES].includes(key) ? "day" : "case";
}
