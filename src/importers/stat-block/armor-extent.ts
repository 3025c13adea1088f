import { amountAt } from "./amounts";
import { AGAINST, HALF, isKnown, kindOf, PROTECTS } from "./armor-words";
import { CELL, gapAt, GLUED, keyAt, LINE, SPACE, step, type Token, wordSet } from "./tokens";
import { isLeading, isProse, midSentence, NONE } from "./words";

const CONTINUES = wordSet("and or but except only do does");

const isArmorWord = ({ key }: Token): boolean =>
  kindOf(key) !== undefined ||
  [AGAINST, HALF, PROTECTS].some((words) => words.has(key)) ||
  /^(?:damage|points?)$/.test(key);

const isValue = ({ type, key }: Token): boolean => type === "number" || NONE.has(key) || HALF.has(key);

/** Whether a line ends here in mid-phrase: "1; bullets | do half", "Shooting 3, Scuffling | 1", "heals in 2 | rounds". */
function breaksPhrase(tokens: Token[], at: number): boolean {
  const [earlier, before, key] = [keyAt(tokens, at - 2), keyAt(tokens, at - 1), keyAt(tokens, at)];
  if (gapAt(tokens, at) !== LINE) return false;
  if (/^\d$/.test(key)) return earlier === "," && kindOf(before) !== undefined;
  if (/^rounds?$/.test(key)) return /^\d/.test(before) && gapAt(tokens, at + 1) !== SPACE;
  return CONTINUES.has(key) || ((before === "," || before === ";") && kindOf(key) !== undefined);
}

/** Whether the words from here say more about the armor. "Gun Runner" and "Half-Orc" are the next foe. */
function goesOn(tokens: Token[], at: number, hasValue: boolean): boolean {
  const ahead = tokens.slice(at, at + 20);
  const stop = ahead.findIndex(
    ({ gap }, index) => index > 0 && (gap >= LINE || keyAt(ahead, index - 1) === "."),
  );
  const words = stop < 0 ? ahead : ahead.slice(0, stop);
  if (tokens[at]?.span || amountAt(tokens, at)?.signed || AGAINST.has(keyAt(tokens, at))) return true;
  if (breaksPhrase(tokens, at)) return true;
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
export function armorEnd(tokens: Token[], runsOn: boolean): number {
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
      !tokens.slice(at).some((token) => isProse(token) || token.type === "number") &&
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
