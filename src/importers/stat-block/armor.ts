import { ARMOR_KINDS, type ArmorKind } from "../../rules/weapons";
import { type Clause, clausesOf, kindsOf } from "./armor-clauses";
import { armorEnd } from "./armor-extent";
import { EVERYTHING, isKnown, kindOf, OTHER_RULE, PROTECTS } from "./armor-words";
import type { Token } from "./tokens";

export interface Armor {
  points: Partial<Record<ArmorKind, number>>;
  halves: ArmorKind[];
  /** Whether the text holds only numbers and the kinds that they count against. */
  plain: boolean;
  /** Whether some number in it, or all of it, was of no use. */
  partly: boolean;
  end: number;
}

/** Whether a clause's value is about something else: "half plate", "heals 2 a round", "takes no damage". */
function isAboutElse({ value, keys }: Clause, general: boolean): boolean {
  if (value === "half") return general && keys.length > 0 && !keys.some((key) => EVERYTHING.has(key));
  const otherRule = keys.some((key) => OTHER_RULE.has(key)) && !keys.some((key) => PROTECTS.has(key));
  return otherRule || (value === 0 && keys.includes("damage"));
}

/** Reads the value of an Armor label. Either sign protects. `runsOn` says that another label follows on its line. */
export function readArmor(tokens: Token[], runsOn: boolean): Armor {
  const end = armorEnd(tokens, runsOn);
  const armor: Armor = { points: {}, halves: [], plain: true, partly: false, end };
  const clauses = clausesOf(tokens.slice(0, end));
  let general: number | undefined;
  for (const clause of clauses) {
    const { value, keys } = clause;
    if (value === undefined) {
      armor.partly ||= keys.length > 3 || keys.some((key) => kindOf(key) ?? /\d|immun/.test(key));
      continue;
    }
    armor.plain &&= keys.every(isKnown);
    const stated = kindsOf(clause);
    const unnamed = ARMOR_KINDS.filter((kind) => !(kind in armor.points) && !armor.halves.includes(kind));
    const kinds = stated === "others" ? unnamed : stated;
    if (kinds.length === 0 || isAboutElse(clause, kinds === "any")) armor.partly = true;
    else if (value === "half") armor.halves.push(...(kinds === "any" ? ARMOR_KINDS : kinds));
    else if (kinds === "any") {
      general ??= value;
      armor.partly ||= general !== value;
    } else {
      for (const kind of kinds) {
        armor.points[kind] ??= value;
        armor.partly ||= armor.points[kind] !== value;
      }
    }
  }
  armor.partly ||= Boolean(general) && ARMOR_KINDS.every((kind) => kind in armor.points);
  if (general !== undefined) for (const kind of ARMOR_KINDS) armor.points[kind] ??= general;
  const words = clauses.flatMap(({ keys }) => keys).join("");
  armor.partly ||= clauses.every(({ value }) => value === undefined) && words !== "" && words !== "na";
  return armor;
}
