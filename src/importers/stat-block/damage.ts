import { weaponWord } from "../weapon-names";
import { type Amount, amountAt } from "./amounts";
import { labelAt } from "./labels";
import { CELL, gapAt, GLUED, keyAt, LINE, step, type Token, wordSet } from "./tokens";
import { endsSentence, isProse } from "./words";

export interface Modifier extends Amount {
  /** Whether its brackets hold something else too. */
  more: boolean;
}

export const FILLER = wordSet("damage dmg modifier mod");

/** A modifier in any spelling: "+1", "d-1", "1d6+2", or a small number with nothing after it. */
export function damageAt(tokens: Token[], start: number): Amount | undefined {
  const before = tokens[start - 1];
  const glued = gapAt(tokens, start) === GLUED && before !== undefined;
  let die = keyAt(tokens, start) === "1" && keyAt(tokens, start + 1) === "d" ? start + 1 : start;
  if (keyAt(tokens, die) === "d" && !(glued && before.type !== "mark")) {
    die += keyAt(tokens, die + 1) === "6" ? 2 : 1;
    const added = amountAt(tokens, die);
    if (added) return added.signed ? added : undefined;
    return tokens[die]?.type === "word" && gapAt(tokens, die) < CELL
      ? undefined
      : { value: 0, signed: true, end: die };
  }
  const amount = amountAt(tokens, start);
  if (!amount) return undefined;
  const closes = gapAt(tokens, amount.end) >= CELL || tokens[amount.end]?.type === "mark";
  const damageFollows = amountAt(tokens, amount.end + Number(keyAt(tokens, amount.end) === "("))?.signed;
  if (amount.signed) {
    // The dashes in "AK-47", "M-1" and ".30-06" are part of the name, and "2d6+1" is no modifier to one die.
    if (!glued || before.type === "mark") return amount;
    const sort = weaponWord(before.key)?.sort;
    const short =
      before.key.length < 4 && sort !== "natural" && sort !== "held" && !["gun", "bow"].includes(before.key);
    const model = amount.value < 0 && (short || amount.value < -3);
    return before.type === "word" && Math.abs(amount.value) < 10 && !model && !damageFollows
      ? amount
      : undefined;
  }
  if ((glued && !"(:".includes(before.key)) || amount.value > 9 || damageFollows) return undefined;
  return closes || FILLER.has(keyAt(tokens, amount.end)) ? amount : undefined;
}

/** The modifier here, bare or in brackets. */
export function modifierAt(tokens: Token[], at: number): Modifier | undefined {
  const end = step(tokens, at);
  if (end === at + 1) {
    const damage = damageAt(tokens, at);
    return damage && { value: damage.value, signed: damage.signed, end: damage.end, more: false };
  }
  for (let inner = at + 1; inner < end; inner++) {
    const damage = damageAt(tokens, inner);
    if (!damage) continue;
    const others = [...tokens.slice(at + 1, inner), ...tokens.slice(damage.end, end - 1)];
    const more = others.some(({ type, key }) => type !== "mark" && !FILLER.has(key));
    if (damage.signed || !more) return { ...damage, end, more };
  }
  return undefined;
}

/** Whether a weapon with its modifier starts here. With `known`, only one whose name gives it away. */
export function startsWeapon(tokens: Token[], start: number, known: boolean): boolean {
  let named = !known;
  for (let at = start; at < start + 10 && at < tokens.length; at++) {
    const modifier = modifierAt(tokens, at);
    if (modifier) return named && modifier.signed;
    const wrapped = at > start && gapAt(tokens, at) >= LINE;
    if (isProse(tokens[at]) || (wrapped && known) || endsSentence(tokens, at)) break;
    const label = labelAt(tokens, at);
    const inName = weaponWord(keyAt(tokens, at)) ?? (FILLER.has(keyAt(tokens, at)) && !wrapped);
    if (label && (!inName || keyAt(tokens, label.end) === ":")) break;
    named ||= weaponWord(keyAt(tokens, at)) !== undefined;
  }
  return false;
}
