import { MAX_ITEMS } from "../limits";
import { knownWeapon, weaponWord } from "../weapon-names";
import { type Amount, amountAt } from "./amounts";
import { labelAt } from "./labels";
import { BLANK, CELL, gapAt, GLUED, keyAt, LINE, step, textOf, type Token, trimmed, wordSet } from "./tokens";
import { isLeading, isProse, NONE } from "./words";

export interface ListedWeapon {
  name: string;
  /** Null where the text gives none. */
  damage: number | null;
}

export interface WeaponList {
  weapons: ListedWeapon[];
  unread: string[];
  /** Where the list ends. What is left may be the next foe's name. */
  end: number;
}

const JOINTS = wordSet(", ; / & or and");
const FILLER = wordSet("damage dmg modifier mod");
const LONGEST_NAME = 24;

/** A modifier in any spelling: "+1", "d-1", "1d6+2", or a small number with nothing after it. */
function damageAt(tokens: Token[], start: number): Amount | undefined {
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
    // The dashes in "AK-47" and ".30-06" are part of the name, and "2d6+1" is no modifier to one die.
    if (!glued || before.type === "mark") return amount;
    return before.type === "word" && Math.abs(amount.value) < 10 && !damageFollows ? amount : undefined;
  }
  if ((glued && !"(:".includes(before.key)) || amount.value > 9 || damageFollows) return undefined;
  return closes || FILLER.has(keyAt(tokens, amount.end)) ? amount : undefined;
}

/** The modifier here, bare or in brackets. `more` says that the brackets hold something else too. */
function modifierAt(tokens: Token[], at: number): (Amount & { more: boolean }) | undefined {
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

function endsSentence(tokens: Token[], at: number): boolean {
  return (
    keyAt(tokens, at) === "." &&
    gapAt(tokens, at + 1) !== GLUED &&
    keyAt(tokens, at - 1).length !== 1 &&
    keyAt(tokens, at - 1) !== "cal"
  );
}

/** Where a name that starts here stops: at its modifier, or where no name could go on. */
function nameEnd(tokens: Token[], start: number, lines: boolean): number {
  let at = start;
  for (; at < tokens.length && at < start + LONGEST_NAME && !modifierAt(tokens, at); at = step(tokens, at)) {
    if (keyAt(tokens, at) === ";" || endsSentence(tokens, at)) break;
    if (at > start && gapAt(tokens, at) >= (lines ? BLANK + 1 : LINE)) break;
  }
  return at;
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

function nameOf(tokens: Token[]): string {
  const name = trimmed(tokens).filter(({ key }) => key !== '"');
  while (FILLER.has(name.at(-1)?.key ?? "") || isLeading(name.at(-1))) name.pop();
  return textOf(trimmed(name));
}

class ListReader implements WeaponList {
  readonly weapons: ListedWeapon[] = [];
  readonly unread: string[] = [];
  end = 0;

  constructor(
    readonly tokens: Token[],
    readonly beforeFoe: boolean,
    readonly runsOn: boolean,
  ) {
    if (NONE.has(keyAt(tokens, 0))) this.end = 1;
    else while (this.weapons.length <= MAX_ITEMS && this.#next());
  }

  #next(): boolean {
    const { tokens } = this;
    let start = this.end;
    while (JOINTS.has(keyAt(tokens, start)) || (keyAt(tokens, start) === "to" && damageAt(tokens, start + 1)))
      start++;
    if (endsSentence(tokens, start) && startsWeapon(tokens, start + 1, true)) start++;
    if (start >= tokens.length) return false;
    const modifier = modifierAt(tokens, start);
    if (!modifier) return this.#nameFirst(start);
    return (modifier.signed || start > this.end || !start) && this.#modifierFirst(start, modifier);
  }

  #take(weapon: ListedWeapon, start: number, end: number, partly: boolean): true {
    this.weapons.push(weapon);
    if (partly) this.unread.push(textOf(this.tokens.slice(start, end)));
    this.end = end;
    return true;
  }

  /** "+1 (claw)", "-2 fist" or a bare "+4". */
  #modifierFirst(start: number, modifier: Amount & { more: boolean }): boolean {
    const { tokens } = this;
    const damage = modifier.value;
    let at = this.#pastOtherValues(modifier.end);
    const partly = modifier.more || at > modifier.end;
    while (FILLER.has(keyAt(tokens, at)) || ["for", "with", ":"].includes(keyAt(tokens, at))) at++;
    if (tokens[at]?.span) {
      const inner = tokens.slice(at + 1, step(tokens, at) - 1);
      const cut = inner.findIndex((token, index) => token.key === ";" || damageAt(inner, index)?.signed);
      const name = nameOf(cut < 0 ? inner : inner.slice(0, cut));
      return this.#take({ name, damage }, start, step(tokens, at), partly || cut >= 0);
    }
    const end = this.#trailingNameEnd(at);
    const words = tokens.slice(at, end);
    const name = words.some(isProse) || isLeading(words[0]) ? "" : nameOf(words);
    if (!name && this.weapons.length) return false;
    return this.#take({ name, damage }, start, name ? end : at, partly);
  }

  /** The words after a modifier name its weapon, unless they may be the next foe's name. */
  #trailingNameEnd(start: number): number {
    const { tokens } = this;
    if (",;.".includes(keyAt(tokens, start)) && !/^\.\d/.test(textOf(tokens.slice(start, start + 2))))
      return start;
    const end = nameEnd(tokens, start, false);
    const known = start + tokens.slice(start, end).findLastIndex(({ key }) => weaponWord(key)) + 1;
    if (gapAt(tokens, start) >= LINE)
      return known === end && !(this.beforeFoe && end === tokens.length) ? end : start;
    return this.beforeFoe && end === tokens.length && this.runsOn ? known : end;
  }

  #pastOtherValues(start: number): number {
    let at = start;
    while (keyAt(this.tokens, at) === "/") {
      const other = amountAt(this.tokens, at + 1);
      if (!other || (gapAt(this.tokens, at) !== GLUED && this.tokens[other.end]?.span)) break;
      at = other.end;
    }
    return at;
  }

  /** "Rifle (-1)" or "bite, swipe or claw +4". */
  #nameFirst(start: number): boolean {
    const { tokens } = this;
    const stop = nameEnd(tokens, start, true);
    const modifier = modifierAt(tokens, stop);
    const words = tokens.slice(start, stop);
    if (!modifier) return this.#withoutModifier(start);
    const first = this.weapons.length === 0;
    const sentence = words.some(isProse) || (!first && isLeading(words[0]) && !knownWeapon(textOf(words)));
    if (!first && (sentence || (!modifier.signed && !knownWeapon(textOf(words)) && start === this.end))) {
      return this.#skipAside(start);
    }
    const name = nameOf(sentence ? words.filter(({ key }) => weaponWord(key)).slice(-1) : words);
    let end = this.#pastOtherValues(modifier.end);
    // The 2 of "Mark 2" may be no modifier.
    const doubtful = !modifier.signed && !tokens[stop]?.span && !knownWeapon(name);
    let partly = sentence || doubtful || modifier.more || end > modifier.end;
    while (FILLER.has(keyAt(tokens, end)) && gapAt(tokens, end) < LINE) end++;
    if (tokens[end]?.span) [end, partly] = [step(tokens, end), true];
    return this.#take({ name, damage: modifier.value }, start, end, partly);
  }

  /** Steps over "plus venom" where the list goes on after it. */
  #skipAside(start: number): boolean {
    const { tokens } = this;
    for (let at = start; at < start + LONGEST_NAME && at < tokens.length; at = step(tokens, at)) {
      if (endsSentence(tokens, at) || (at === start && gapAt(tokens, at) >= LINE)) break;
      const next = gapAt(tokens, at) >= LINE ? at : ",;".includes(keyAt(tokens, at)) ? at + 1 : 0;
      if (!next || !startsWeapon(tokens, next, false)) continue;
      this.unread.push(textOf(trimmed(tokens.slice(start, at))));
      this.end = at;
      return true;
    }
    return false;
  }

  #withoutModifier(start: number): boolean {
    const { tokens } = this;
    const words = tokens.slice(start, nameEnd(tokens, start, false));
    const joint = words.findIndex(({ key }) => key === "," || key === "or" || key === "and");
    const own = joint < 0 ? words : words.slice(0, joint);
    const name = nameOf(own);
    const joined = start > this.end || !start;
    const plausible = knownWeapon(name) ? joined : !start && own.length < 5 && own[0]?.type === "word";
    if (!name || own.some(isProse) || !plausible) return start > 0 && this.#skipAside(start);
    return this.#take(
      { name, damage: null },
      start,
      start + own.length,
      own.some(({ key }) => key === "+"),
    );
  }
}

/** Reads the value of a weapon label. `beforeFoe` says that abilities follow, and `runsOn` that they share its line. */
export function readWeaponList(tokens: Token[], beforeFoe = false, runsOn = false): WeaponList {
  const { weapons, unread, end } = new ListReader(tokens, beforeFoe, runsOn);
  return { weapons, unread, end };
}
