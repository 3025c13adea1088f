import { MAX_ITEMS } from "../limits";
import { knownWeapon, weaponWord } from "../weapon-names";
import { amountAt } from "./amounts";
import { damageAt, FILLER, type Modifier, modifierAt, startsWeapon } from "./damage";
import { isCombat, labelAt } from "./labels";
import { BLANK, gapAt, GLUED, keyAt, LINE, step, textOf, type Token, trimmed, wordSet } from "./tokens";
import { endsSentence, isLeading, isProse, NONE } from "./words";

export interface ListedWeapon {
  name: string;
  /** Null where the text gives none. */
  damage: number | null;
  /** The ability that its label or its brackets name. */
  ability: string | undefined;
}

export interface WeaponList {
  weapons: ListedWeapon[];
  unread: string[];
  /** Where the list ends. What is left may be the next foe's name. */
  end: number;
}

const JOINTS = wordSet(", ; / & or and");
const LONGEST_NAME = 24;

/** "Grenade (L1)" has a rating of another sort where its modifier would be. */
function hasLethality(tokens: Token[], at: number): boolean {
  return Boolean(tokens[at]?.span) && /^l(?:ethality)?$/.test(keyAt(tokens, at + 1));
}

/** Where a name that starts here stops: at its modifier, or where no name could go on. */
function nameEnd(tokens: Token[], start: number, lines: boolean): number {
  let at = start;
  for (; at < tokens.length && at < start + LONGEST_NAME && !modifierAt(tokens, at); at = step(tokens, at)) {
    if (keyAt(tokens, at) === ";" || endsSentence(tokens, at)) break;
    if (hasLethality(tokens, at) && !modifierAt(tokens, step(tokens, at))) break;
    if (at > start && gapAt(tokens, at) >= (lines ? BLANK + 1 : LINE)) break;
  }
  return at;
}

function nameOf(tokens: Token[]): string {
  const name = trimmed(tokens).filter(({ key }) => key !== '"');
  while (FILLER.has(name.at(-1)?.key ?? "") || isLeading(name.at(-1))) name.pop();
  return textOf(trimmed(name));
}

/** "Old Bess (Shooting, +1)" or "+1 (Scuffling)". "Melee" may mean either of two abilities. */
function abilityWithin(tokens: Token[]): string | undefined {
  const open = tokens.findIndex(({ span }) => span);
  for (let at = open + 1; at && at < tokens.length; at++) {
    const found =
      "(,;".includes(keyAt(tokens, at - 1)) && keyAt(tokens, at) !== "melee" && labelAt(tokens, at);
    if (found && found.label.is === "ability" && !found.label.short && isCombat(found.label.key))
      return found.label.key;
  }
  return undefined;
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

  /** `partly` says that some of its text reached no field. "claw/bite +1/+0" gives each name its own modifier. */
  #take(name: string, damages: number[], start: number, end: number, partly: boolean): true {
    const own = this.tokens.slice(start, end);
    const ability = abilityWithin(own);
    const names = name.split("/");
    const paired = damages.length > 1 && names.length === damages.length;
    (paired ? names : [name]).forEach((each, at) =>
      this.weapons.push({ name: each.trim(), damage: damages[at] ?? null, ability }),
    );
    if (partly || (damages.length > 1 && !paired)) this.unread.push(textOf(own));
    this.end = end;
    return true;
  }

  /** "+1 (claw)", "-2 fist" or a bare "+4". */
  #modifierFirst(start: number, modifier: Modifier): boolean {
    const { tokens } = this;
    const { damages, end: afterDamage } = this.#damages(modifier);
    let at = afterDamage;
    while (FILLER.has(keyAt(tokens, at)) || ["for", "with", ":"].includes(keyAt(tokens, at))) at++;
    if (tokens[at]?.span) {
      const inner = tokens.slice(at + 1, step(tokens, at) - 1);
      const cut = inner.findIndex((token, index) => token.key === ";" || damageAt(inner, index)?.signed);
      const words = cut < 0 ? inner : inner.slice(0, cut);
      const isAside = isProse(words[0]) && !knownWeapon(textOf(words));
      const partly = modifier.more || cut >= 0 || isAside;
      return this.#take(isAside ? "" : nameOf(words), damages, start, step(tokens, at), partly);
    }
    const end = this.#trailingNameEnd(at);
    const words = tokens.slice(at, end);
    const name = words.some(isProse) || isLeading(words[0]) ? "" : nameOf(words);
    if (!name && this.weapons.length) return false;
    return this.#take(name, damages, start, name ? end : at, modifier.more);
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

  /** A modifier, and any that follow it after a slash. */
  #damages({ value, end }: Modifier): { damages: number[]; end: number } {
    const damages = [value];
    while (keyAt(this.tokens, end) === "/") {
      const other = amountAt(this.tokens, end + 1);
      if (!other || (gapAt(this.tokens, end) !== GLUED && this.tokens[other.end]?.span)) break;
      damages.push(other.value);
      end = other.end;
    }
    return { damages, end };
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
    const { damages, end: afterDamage } = this.#damages(modifier);
    let end = afterDamage;
    // The 2 of "Mark 2" may be no modifier.
    const doubtful = !modifier.signed && !tokens[stop]?.span && !knownWeapon(name);
    let partly = sentence || doubtful || modifier.more;
    while (FILLER.has(keyAt(tokens, end)) && gapAt(tokens, end) < LINE) end++;
    if (tokens[end]?.span) [end, partly] = [step(tokens, end), true];
    return this.#take(name, damages, start, end, partly);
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
    const plausible = knownWeapon(name)
      ? joined
      : !start && own.length < 5 && own[0]?.type === "word" && !isLeading(own[0]);
    if (!name || own.some(isProse) || !plausible) return start > 0 && this.#skipAside(start);
    const end = start + own.length;
    if (hasLethality(tokens, end)) return this.#take(name, [], start, step(tokens, end), true);
    return this.#take(
      name,
      [],
      start,
      end,
      own.some(({ key }) => key === "+"),
    );
  }
}

/** Reads the value of a weapon label. `beforeFoe` says that abilities follow, and `runsOn` that they share its line. */
export function readWeaponList(tokens: Token[], beforeFoe = false, runsOn = false): WeaponList {
  const { weapons, unread, end } = new ListReader(tokens, beforeFoe, runsOn);
  return { weapons, unread, end };
}
