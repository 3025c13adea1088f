import { labelAt } from "./labels";
import { CELL, gapAt, GLUED, keyAt, LINE, step, type Token } from "./tokens";

export interface Amount {
  value: number;
  signed: boolean;
  end: number;
}

/** A whole number with its sign. Digits that run into a word, as in "9mm" or "1d6", are none. */
export function amountAt(tokens: Token[], start: number): Amount | undefined {
  const sign = keyAt(tokens, start);
  const signed = sign === "+" || sign === "-";
  const at = start + Number(signed);
  const digits = tokens[at];
  if (digits?.type !== "number" || (signed && digits.gap === CELL)) return undefined;
  const end = at + 1;
  const word = keyAt(tokens, end) === "-" && gapAt(tokens, end) === GLUED ? end + 1 : end;
  if (tokens[word]?.type === "word" && gapAt(tokens, word) === GLUED && !labelAt(tokens, word))
    return undefined;
  const size = Number.parseInt(digits.text, 10);
  return { value: sign === "-" ? 0 - size : size, signed, end };
}

/** Where a value ends, with its other forms and asides: "8/12", "3 (4 in water)", "4 or 5". */
export function valueEnd(tokens: Token[], amount: Amount): number {
  let { end } = amount;
  for (let parts = 0; parts < 8; parts++) {
    const joint = keyAt(tokens, end);
    const joins = ["/", "or", "to"].includes(joint) || (joint === "-" && gapAt(tokens, end) === GLUED);
    const other = joins ? amountAt(tokens, end + 1) : undefined;
    if (other) end = other.end;
    else if (tokens[end]?.span && gapAt(tokens, end) <= LINE) end = step(tokens, end);
    else break;
  }
  return end;
}

/** Ledgers write −1 as "1-" or "(1)". In a stat block either may as well be punctuation, so neither is a sign. */
export function mayBeNegative(tokens: Token[], at: number, isModifier: boolean): boolean {
  const [before, after] = [keyAt(tokens, at - 1), keyAt(tokens, at + 1)];
  if (!amountAt(tokens, at)?.value || tokens[at]?.type !== "number" || /^[+-]$/.test(before)) return false;
  if (before === "(" && after === ")") return isModifier;
  const closes = gapAt(tokens, at + 2) >= CELL || /^[,;()]$/.test(keyAt(tokens, at + 2));
  return after === "-" && gapAt(tokens, at + 1) === GLUED && closes;
}

const SEPARATORS = new Set([",", ";", ".", "/", "&", "and", ")", '"', "-"]);

export function skipSeparators(tokens: Token[], start: number): number {
  let at = start;
  while (at < start + 6 && SEPARATORS.has(keyAt(tokens, at)) && !amountAt(tokens, at)) at++;
  return at;
}

/** Whether nothing runs on from a value that ends here. */
export function endsCleanly(tokens: Token[], end: number): boolean {
  return (
    gapAt(tokens, end) >= CELL || SEPARATORS.has(keyAt(tokens, end)) || labelAt(tokens, end) !== undefined
  );
}
