import { type Amount, amountAt, endsCleanly, skipSeparators, valueEnd } from "./amounts";
import { abilityLabel, isCombat, type Label, labelAt, SECTION } from "./labels";
import { BLANK, CELL, gapAt, GLUED, keyAt, LINE, step, textOf, type Token } from "./tokens";
import { isLeading, isProse, midSentence } from "./words";

/** A label and the number after it, before its surroundings have said whether it is a field or part of a sentence. */
export interface Head {
  label: Label;
  start: number;
  /** Where the value starts. */
  value: number;
  /** Whether a colon or a table cell marks it as a label. */
  marked: boolean;
  amount?: Amount | undefined;
  /** Where the number and its asides end; `value` if there is no number. */
  end: number;
}

const ANY_ABILITY = abilityLabel("");

function withValue(tokens: Token[], label: Label, start: number, labelEnd: number): Head {
  let at = labelEnd;
  if (label.short && keyAt(tokens, at) === "." && gapAt(tokens, at) === GLUED) at++;
  if (
    tokens[at]?.span &&
    (keyAt(tokens, step(tokens, at)) === ":" || tokens[step(tokens, at)]?.type === "number")
  ) {
    at = step(tokens, at);
  }
  if (keyAt(tokens, at) === '"') at++;
  let marked = gapAt(tokens, start) >= CELL && gapAt(tokens, at) === CELL;
  if (keyAt(tokens, at) === ":") {
    marked = true;
    at++;
  } else if (keyAt(tokens, at) === "-" && gapAt(tokens, at) < CELL) {
    // A dash is a sign only before a number that can be negative.
    const unsigned = label.is === "ability" || (label.is === "stat" && label.stat === "hitThreshold");
    const spaced = gapAt(tokens, at + 1) !== GLUED;
    if (amountAt(tokens, at) ? unsigned && (spaced || gapAt(tokens, at) === GLUED) : spaced) {
      marked = gapAt(tokens, start) >= LINE;
      at++;
    }
  }
  if (keyAt(tokens, at) === '"') at++;
  const bracketed = tokens[at]?.span === 2 || (tokens[at]?.span === 3 && amountAt(tokens, at + 1)?.signed);
  const amount = amountAt(tokens, bracketed ? at + 1 : at);
  if (amount && bracketed) amount.end++;
  return { label, start, value: at, marked, amount, end: amount ? valueEnd(tokens, amount) : at };
}

/** "Weapons 9" is an ability, and "Weapons: 0 (club)" or "Scuffling: +1 (claw)" a weapon. */
function namesWeapons(tokens: Token[], { label, amount, marked, end }: Head): boolean {
  if (label.is !== "ability" || !isCombat(label.key)) return false;
  if (!amount) return marked || label.key === "weaponry";
  if (amount.signed) return label.key === "weaponry" || end > amount.end || amount.value < 0;
  if (!marked || label.key !== "weaponry" || amount.value > 2) return false;
  return Boolean(tokens[amount.end]?.span) || !endsCleanly(tokens, end);
}

/** "Armor-piercing" */
function isHyphenated(tokens: Token[], at: number): boolean {
  const glued = gapAt(tokens, at) === GLUED && gapAt(tokens, at + 1) === GLUED;
  return glued && tokens[at]?.text === "-" && tokens[at + 1]?.type === "word";
}

export function headAt(tokens: Token[], start: number): Head | undefined {
  const found = labelAt(tokens, start);
  if (!found) return undefined;
  const { label, end } = found;
  if (label.is === "armor" && isHyphenated(tokens, end)) return undefined;
  const head = withValue(tokens, label, start, end);
  // In "2 vs Shooting Weapons: knife", Shooting belongs to the armor.
  const armed = label.is === "weapon" || (label.is === "ability" && label.key === "weaponry");
  const parted = head.marked || label.is === "weapon" || gapAt(tokens, start + 1) >= CELL;
  if (armed && parted && midSentence(tokens, start) && labelAt(tokens, start + 1)?.end === end)
    return undefined;
  // Some games call Health "Defense", and others put that word above Hit Threshold and Armor.
  if (keyAt(tokens, start).startsWith("defen") && !head.amount) return { ...head, label: SECTION };
  if (label.is !== "ability" || !namesWeapons(tokens, head)) return head;
  return {
    ...head,
    label: label.key === "weaponry" ? { is: "weapon" } : { is: "weapon", ability: label.key },
  };
}

/** A few words and a rating, such as "Psionics 8". */
export function unknownAbilityAt(tokens: Token[], start: number): Head | undefined {
  if (isLeading(tokens[start]) || ["page", "p", "chapter"].includes(keyAt(tokens, start))) return undefined;
  const listed = keyAt(tokens, start - 1) === ",";
  let at = start;
  for (let words = 0; words < 4 && tokens[at]?.type === "word"; words++) {
    if (isProse(tokens[at]) || /^\d/.test(keyAt(tokens, at))) return undefined;
    if (words && gapAt(tokens, at) === BLANK) return undefined;
    const known = words ? headAt(tokens, at) : undefined;
    const partOfName =
      listed && known?.label.is === "ability" && !known.label.short && gapAt(tokens, at) < CELL;
    if (known && (known.amount || known.marked) && !partOfName) return undefined;
    at++;
    if (["-", "&", "/"].includes(keyAt(tokens, at)) && tokens[at + 1]?.type === "word") at++;
  }
  if (at === start || isLeading(tokens[at - 1])) return undefined;
  const head = withValue(tokens, ANY_ABILITY, start, at);
  if (!head.amount || head.amount.signed) return undefined;
  if (!endsCleanly(tokens, head.end) && (isProse(tokens[head.end]) || isLeading(tokens[head.end])))
    return undefined;
  if (keyAt(tokens, head.end) === ":") return undefined;
  return { ...head, label: { ...abilityLabel(textOf(tokens.slice(start, at))), unknown: true } };
}

export interface Run {
  length: number;
  health: boolean;
}

/** The known labels with values that follow one another from here. It looks a few ahead and no further. */
export function runAt(tokens: Token[], start: number): Run {
  const run = { length: 0, health: false };
  for (let at = start, seen = 0; seen < 8 && (!seen || gapAt(tokens, at) < BLANK); seen++) {
    const known = headAt(tokens, at);
    const head = known?.amount || known?.marked ? known : unknownAbilityAt(tokens, at);
    if (!head || head.label.is === "note") break;
    if (head === known) run.length++;
    if (!head.amount) break;
    run.health ||= head.label.is === "ability" && head.label.key === "health";
    at = skipSeparators(tokens, head.end);
  }
  return run;
}
