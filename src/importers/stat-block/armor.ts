import { ARMOR_KINDS, type ArmorKind } from "../../rules/weapons";
import { amountAt } from "./amounts";
import { CELL, gapAt, GLUED, keyAt, LINE, step, type Token, wordSet } from "./tokens";
import { isLeading, isProse, midSentence, NONE } from "./words";

export interface Armor {
  points: Partial<Record<ArmorKind, number>>;
  halves: ArmorKind[];
  /** Whether the text holds only numbers and the kinds that they count against. */
  plain: boolean;
  /** Whether some number in it, or all of it, was of no use. */
  partly: boolean;
  end: number;
}

const KIND_WORDS: Record<ArmorKind, Set<string>> = {
  firearms: wordSet(
    "shooting sh firearms firearm bullets bullet guns gun gunfire gunshots ballistic ranged projectiles missiles",
  ),
  melee: wordSet(
    "scuffling sc melee weaponry fighting hand unarmed blades blade knives cutting stabbing blunt fists clubs edged close",
  ),
};
const EVERYTHING = wordSet("any all everything physical attacks damage weapons both");
const OTHERS = wordSet("other others otherwise else rest");
const AGAINST = wordSet("vs versus against v from");
const EXCEPT = wordSet("except not excluding save");
const HALF = wordSet("half halves halve halved ½");
const CONNECTING = wordSet("and or to point points pt pts only armor armour of");

/** In "bullets do 1 point" and "heals 2 a round" the number is not armor. */
const OTHER_RULE = wordSet(
  "do does deal deals inflict inflicts take takes suffers regenerates heals recovers health round rounds hit",
);
const PROTECTS = wordSet("less fewer reduce reduces reduced subtract subtracts absorbs ignores armor armour");
const NUMBER_WORDS = ["zero", "one", "two", "three", "four", "five", "six"];

const kindOf = (key: string): ArmorKind | undefined => ARMOR_KINDS.find((kind) => KIND_WORDS[kind].has(key));
const isArmorWord = ({ key }: Token): boolean =>
  kindOf(key) !== undefined ||
  [AGAINST, HALF, PROTECTS].some((words) => words.has(key)) ||
  /^(?:damage|points?)$/.test(key);

const isValue = ({ type, key }: Token): boolean => type === "number" || NONE.has(key) || HALF.has(key);

function isKnown(key: string): boolean {
  return (
    kindOf(key) !== undefined || [EVERYTHING, OTHERS, AGAINST, CONNECTING].some((words) => words.has(key))
  );
}

/** Whether the words from here say more about the armor. "Gun Runner" and "Half-Orc" are the next foe. */
function goesOn(tokens: Token[], at: number, hasValue: boolean): boolean {
  const ahead = tokens.slice(at, at + 20);
  const stop = ahead.findIndex(
    ({ gap }, index) => index > 0 && (gap >= LINE || keyAt(ahead, index - 1) === "."),
  );
  const words = stop < 0 ? ahead : ahead.slice(0, stop);
  if (tokens[at]?.span || amountAt(tokens, at)?.signed || AGAINST.has(keyAt(tokens, at))) return true;
  if (words.every(({ type, key }) => type === "mark" || isKnown(key))) return true;
  const figure = words.some(({ type, key }) => type === "number" || (key === "damage" && !hasValue));
  const halving =
    words.some(({ key }) => HALF.has(key)) && words.some(({ key }) => key === "damage" || AGAINST.has(key));
  if (
    halving ||
    (keyAt(tokens, at) === "damage" && HALF.has(keyAt(tokens, at - 1))) ||
    (figure && words.some(isArmorWord))
  )
    return true;
  return !hasValue && keyAt(tokens, at - 1) !== "." && figure && words.at(-1)?.type !== "number";
}

/** The value runs to the end of its line, and on over lines that plainly continue it. */
function extent(tokens: Token[], runsOn: boolean): number {
  if (keyAt(tokens, 0) === "-" && !amountAt(tokens, 0) && gapAt(tokens, 1) >= CELL) return 1;
  let hasValue = false;
  let at = 0;
  for (; at < tokens.length && at < 200; at = step(tokens, at)) {
    const before = keyAt(tokens, at - 1);
    const unfinished = at === 0 || midSentence(tokens, at) || before === "+" || before === "-";
    const afterSentence = hasValue && before === "." && gapAt(tokens, at) !== GLUED;
    // With everything on one line, the last few words may name the next foe.
    const last = runsOn && hasValue && tokens.length - at < 8 && tokens[at]?.type === "word";
    const mayBeName =
      last &&
      !tokens.slice(at).some((token) => isProse(token) || (isValue(token) && token.type === "number")) &&
      (!isLeading(tokens[at]) || keyAt(tokens, at) === "the");
    if (
      !unfinished &&
      (gapAt(tokens, at) >= CELL || afterSentence || mayBeName) &&
      !goesOn(tokens, at, hasValue)
    )
      break;
    hasValue ||= tokens.slice(at, step(tokens, at)).some(isValue);
  }
  return at;
}

interface Clause {
  value?: number | "half";
  keys: string[];
}

/** Each clause has one value, with the words around it. */
function clausesOf(tokens: Token[]): Clause[] {
  let clause: Clause = { keys: [] };
  const clauses = [clause];
  for (let at = 0; at < tokens.length; at++) {
    const key = keyAt(tokens, at);
    const fraction =
      key === "1" &&
      keyAt(tokens, at + 1) === "/" &&
      keyAt(tokens, at + 2) === "2" &&
      keyAt(tokens, at + 3) === "damage";
    const spelled = /^points?$/.test(keyAt(tokens, at + 1)) ? NUMBER_WORDS.indexOf(key) : -1;
    const inWord = gapAt(tokens, at) === GLUED && tokens[at - 1]?.type === "word";
    const amount =
      tokens[at]?.type === "number" && !inWord && keyAt(tokens, at + 1) !== "%"
        ? amountAt(tokens, at)
        : undefined;
    const value =
      fraction || HALF.has(key) ? "half" : NONE.has(key) ? 0 : spelled >= 0 ? spelled : amount?.value;
    const divides =
      [",", ";", "(", ")", "but"].includes(key) || (key === "." && !AGAINST.has(keyAt(tokens, at - 1)));
    if (divides || (value !== undefined && clause.value !== undefined)) {
      // In "Shooting 2 Scuffling 1" each kind stands before its number.
      const leads = !divides && kindOf(clause.keys[0] ?? "") && clause.keys.length > 1;
      clauses.push((clause = { keys: leads ? clause.keys.splice(-1) : [] }));
    }
    if (value !== undefined) clause.value = value;
    else if (tokens[at]?.type !== "mark") clause.keys.push(key);
    if (fraction) at += 2;
  }
  // "2 (vs bullets)" and "2 vs fists, knives" carry on past the punctuation.
  return clauses.reduce<Clause[]>((joined, next) => {
    const last = joined.at(-1);
    const [first = ""] = next.keys;
    const onlyKinds = next.keys.every((key) => kindOf(key) ?? (CONNECTING.has(key) || EVERYTHING.has(key)));
    if (last && next.value === undefined && (AGAINST.has(first) || EXCEPT.has(first) || onlyKinds))
      last.keys.push(...next.keys);
    else joined.push(next);
    return joined;
  }, []);
}

/** The kinds that a clause names: "any" if it names none, and none at all if it names something else, such as fire. */
function kindsOf({ keys }: Clause): ArmorKind[] | "any" {
  const except = keys.findIndex((key) => EXCEPT.has(key));
  const named = (words: string[]): ArmorKind[] =>
    ARMOR_KINDS.filter((kind) => words.some((key) => kindOf(key) === kind));
  if (except >= 0) return ARMOR_KINDS.filter((kind) => !named(keys.slice(except)).includes(kind));
  const against = keys.findIndex((key) => AGAINST.has(key) && key !== "from");
  const target =
    against < 0 ? keys.filter((key, at) => !/^(?:vest|proof)/.test(keys[at + 1] ?? "")) : keys.slice(against);
  if (named(target).length) return named(target);
  const from = keys.indexOf("from");
  const object = against >= 0 ? target : from >= 0 && keys.includes("damage") ? keys.slice(from) : ["any"];
  if (object.length === 2 && object[1] === "weapons" && against >= 0) return ["melee"];
  return object.some((key) => EVERYTHING.has(key) || OTHERS.has(key)) ? "any" : [];
}

/** Reads the value of an Armor label. Either sign protects. `runsOn` says that another label follows on its line. */
export function readArmor(value: Token[], runsOn: boolean): Armor {
  const end = extent(value, runsOn);
  const armor: Armor = { points: {}, halves: [], plain: true, partly: false, end };
  const clauses = clausesOf(value.slice(0, end));
  let general: number | undefined;
  for (const clause of clauses) {
    const { value: points, keys } = clause;
    const kinds = kindsOf(clause);
    const otherRule = keys.some((key) => OTHER_RULE.has(key)) && !keys.some((key) => PROTECTS.has(key));
    if (points === undefined) armor.partly ||= keys.length > 3 || keys.some((key) => /\d|immun/.test(key));
    else if (kinds.length === 0) armor.partly = true;
    // Half plate halves nothing.
    else if (
      points === "half" &&
      keys.length > 0 &&
      kinds === "any" &&
      !keys.some((key) => EVERYTHING.has(key))
    )
      armor.partly = true;
    else if (points === "half") armor.halves.push(...(kinds === "any" ? ARMOR_KINDS : kinds));
    else if (otherRule || (keys.includes("damage") && points === 0)) armor.partly = true;
    else if (kinds === "any") {
      armor.partly ||= general !== undefined && general !== points;
      general ??= points;
    } else {
      for (const kind of kinds) {
        armor.partly ||= (armor.points[kind] ?? points) !== points;
        armor.points[kind] ??= points;
      }
    }
    armor.plain &&= points === undefined || keys.every(isKnown);
  }
  armor.partly ||= Boolean(general) && ARMOR_KINDS.every((kind) => kind in armor.points);
  if (general !== undefined) for (const kind of ARMOR_KINDS) armor.points[kind] ??= general;
  const words = clauses.flatMap(({ keys }) => keys).join("");
  armor.partly ||= clauses.every((clause) => clause.value === undefined) && words !== "" && words !== "na";
  return armor;
}
