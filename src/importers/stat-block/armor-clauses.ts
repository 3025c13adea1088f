import { ARMOR_KINDS, type ArmorKind } from "../../rules/weapons";
import { amountAt } from "./amounts";
import {
  AGAINST,
  CONNECTING,
  EVERYTHING,
  EXCEPT,
  HALF,
  isKnown,
  kindOf,
  OTHERS,
  PROTECTS,
} from "./armor-words";
import { gapAt, GLUED, keyAt, type Token, wordSet } from "./tokens";
import { NONE } from "./words";

/** One value, with the words around it. */
export interface Clause {
  value?: number | "half";
  keys: string[];
}

const NUMBER_WORDS = ["zero", "one", "two", "three", "four", "five", "six"];
const GRADES = wordSet("level type class grade");
const GARMENTS = wordSet("vest kevlar jacket coat helmet hide scales plate");

/** Whether a number counts something else: "NIJ3", "25%", "a level 3 vest", "its 3 hides give it Armor 2". */
function countsElse(tokens: Token[], at: number): boolean {
  const [before, after] = [tokens[at - 1], tokens[at + 1]];
  if (after?.key === "%" || (before?.type === "word" && gapAt(tokens, at) === GLUED)) return true;
  const isCalledArmor = ({ type }: Token, index: number): boolean =>
    type === "number" &&
    /\b(?:armou?r|points?)\b/.test(`${keyAt(tokens, index - 1)} ${keyAt(tokens, index + 1)}`);
  const counted = before?.type === "word" && after?.type === "word" && !isKnown(after.key);
  return counted && (GRADES.has(before.key) || tokens.findIndex(isCalledArmor) > at);
}

/** The value at a position, and how many tokens it takes up. */
function valueAt(tokens: Token[], at: number): [number | "half", number] | undefined {
  const near = (offset: number): string => keyAt(tokens, at + offset);
  if (HALF.has(near(0))) return ["half", 1];
  if (near(0) + near(1) === "50%") return ["half", 2];
  if (near(0) + near(1) + near(2) + near(3) === "1/2damage") return ["half", 3];
  if (NONE.has(near(0))) return [0, 1];
  if (NUMBER_WORDS.includes(near(0))) {
    const counts = !at || /^(?:points?|vs|against)$/.test(near(1)) || /^(?:by|worth)$/.test(near(-1));
    return counts || PROTECTS.has(near(-1)) ? [NUMBER_WORDS.indexOf(near(0)), 1] : undefined;
  }
  const amount = tokens[at]?.type === "number" && !countsElse(tokens, at) ? amountAt(tokens, at) : undefined;
  return amount && [amount.value, 1];
}

function split(tokens: Token[]): Clause[] {
  let clause: Clause = { keys: [] };
  const clauses = [clause];
  for (let at = 0; at < tokens.length;) {
    const before = keyAt(tokens, at - 1);
    const excepts = /^(?:(?:all|any|anything|everything|attacks|weapons) but|other than)$/.test(
      `${before} ${keyAt(tokens, at)}`,
    );
    const key = excepts && kindOf(keyAt(tokens, at + 1)) ? "except" : keyAt(tokens, at);
    const [value, length = 1] = valueAt(tokens, at) ?? [];
    const divides = [",", ";", "(", ")", "but"].includes(key) || (key === "." && !AGAINST.has(before));
    if (divides || (value !== undefined && clause.value !== undefined)) {
      // In "Shooting 2 Scuffling 1" each kind stands before its number.
      const leads = !divides && kindOf(clause.keys[0] ?? "") && clause.keys.length > 1;
      clauses.push((clause = { keys: leads ? clause.keys.splice(-1) : [] }));
    }
    if (value !== undefined) clause.value = value;
    else if (tokens[at]?.type !== "mark") clause.keys.push(key);
    at += length;
  }
  return clauses.filter(({ value, keys }) => value !== undefined || keys.length);
}

function named(keys: string[]): ArmorKind[] {
  const kinds = keys.map(kindOf);
  return [...new Set(kinds)].filter((kind) => kind !== undefined);
}

/** Whether a clause has no value, and only says what one counts against. */
function qualifies({ value, keys }: Clause): boolean {
  const [first = ""] = keys.filter((key) => !GARMENTS.has(key));
  const onlyKinds = keys.every((key) => kindOf(key) ?? (CONNECTING.has(key) || EVERYTHING.has(key)));
  return value === undefined && (AGAINST.has(first) || EXCEPT.has(first) || onlyKinds);
}

/** Divides an Armor value into clauses, and gives each value the kinds that punctuation parted from it. */
export function clausesOf(tokens: Token[]): Clause[] {
  const clauses = split(tokens);
  // "Firearms (2), melee (1)" puts each kind before its value, and "2 (vs bullets)" after it.
  const kindsLead = clauses[0] !== undefined && qualifies(clauses[0]) && named(clauses[0].keys).length > 0;
  const joined: Clause[] = [];
  for (const next of clauses) {
    const [earlier, last] = [joined.at(-2), joined.at(-1)];
    const kinds = named(next.keys);
    // "Bullets pass through, doing half damage"
    const halvesLast =
      next.value === "half" && !kinds.length && !next.keys.some((key) => /^(?:all|any)$/.test(key));
    if (
      last &&
      last.value === undefined &&
      (kindsLead ? qualifies(last) : halvesLast && named(last.keys).length)
    ) {
      Object.assign(last, next, { keys: [...last.keys, ...next.keys] });
    } else if (!last || kindsLead || !qualifies(next)) joined.push(next);
    else if (earlier && !earlier.keys.length && !last.keys.length && kinds.length === 2) {
      // "2/1 (Shooting/Scuffling)"
      [earlier.keys, last.keys] = [kinds.slice(0, 1), kinds.slice(1)];
    } else last.keys.push(...next.keys);
  }
  return joined;
}

/**
 * The kinds that a clause names: "any" if it names none, "others" for what no earlier clause has named, and none at all
 * if it names something else, such as fire.
 */
export function kindsOf({ value, keys }: Clause): ArmorKind[] | "any" | "others" {
  const except = keys.findIndex((key) => EXCEPT.has(key));
  if (except >= 0) return ARMOR_KINDS.filter((kind) => !named(keys.slice(except)).includes(kind));
  const against = keys.findIndex((key) => AGAINST.has(key) && key !== "from");
  const stops = keys.some((key) => key === "damage" || PROTECTS.has(key));
  const from = keys.findIndex(
    (key, at) => key === "from" && (keys.includes("damage") || (stops && kindOf(keys[at + 1] ?? ""))),
  );
  // A gun belt or a ballistic vest says what the armor is, and not what it stops.
  const describes =
    value !== "half" &&
    !keys.every(isKnown) &&
    keys.some((key) => GARMENTS.has(key) || /^armou?r$/.test(key));
  const object = against >= 0 ? keys.slice(against) : from >= 0 ? keys.slice(from) : undefined;
  const kinds = named(against >= 0 || (describes && !keys.includes("damage")) ? (object ?? []) : keys);
  if (kinds.length) return kinds;
  if ((object ?? keys.slice(0, 1)).some((key) => OTHERS.has(key))) return "others";
  if (against >= 0 && object?.length === 2 && object[1] === "weapons") return ["melee"];
  return !object || object.some((key) => EVERYTHING.has(key)) ? "any" : [];
}
