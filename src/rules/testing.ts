import { penalties } from "./difficulty";
import type { Fighter, Modifier } from "./fighter";
import { pauses } from "./prompts";
import { refuse } from "./refusal";
import { pay } from "./spending";
import { type Sum, sum, term, total } from "./sum";
import type { Table } from "./table";
import { canFight, isAtLeast } from "./wounds";

export function requireAlive(fighter: Fighter): void {
  if (isAtLeast(fighter, "dead")) refuse("dead", { name: fighter.name });
}

export function requireUnpaused(fighter: Fighter): void {
  if (fighter.prompts.some(pauses)) refuse("paused", { name: fighter.name });
}

export function requireAble(fighter: Fighter): void {
  requireAlive(fighter);
  if (fighter.unconscious) refuse("unconscious", { name: fighter.name });
  requireUnpaused(fighter);
}

/** Merely owing a Consciousness test stops nobody. */
export function requireFit(fighter: Fighter): void {
  requireAble(fighter);
  if (!canFight(fighter)) refuse("seriouslyWounded", { name: fighter.name });
  if (fighter.fled) refuse("fled", { name: fighter.name });
}

/** Nobody rests or recovers in mid-fight, unless the GM judges that there is time. */
export function requireTimeToSpare(table: Table, fighter: Fighter): void {
  if (fighter.round > 0 && !table.context.byGM) refuse("stillFighting", { name: fighter.name });
}

export function requireTarget(attacker: Fighter, target: Fighter): void {
  if (attacker.id === target.id) refuse("self", { name: attacker.name });
  requireAlive(target);
  if (target.fled) refuse("fled", { name: target.name });
}

export interface ModifierTerms {
  difficulty: Sum;
  damage: Sum;
}

export function modifierTerms(...modifiers: (Modifier | null | undefined)[]): ModifierTerms {
  const terms = (part: keyof ModifierTerms): Sum =>
    modifiers.flatMap((each) => (each?.[part] ? [term("modifier", each[part], { text: each.reason })] : []));
  return { difficulty: terms("difficulty"), damage: terms("damage") };
}

/** The GM's modifiers on this roll: one given with the request, and one left on the fighter, which is used up. */
export function takeModifiers(table: Table, fighter: Fighter, given?: Modifier): ModifierTerms {
  if (given) table.requireGM();
  const terms = modifierTerms(fighter.nextRoll, given);
  fighter.nextRoll = null;
  return terms;
}

/** Says whether a roll meets its Difficulty. */
export function judge(table: Table, fighter: Fighter, roll: Sum, against: Sum, ability: string): boolean {
  const passed = total(roll) >= total(against);
  const details = { who: fighter.id, values: { ability }, sum: roll, against };
  table.say(passed ? "passed" : "failed", { ...details, tone: passed ? "good" : "bad" });
  return (table.passed = passed);
}

export interface Test {
  ability: string;
  spend: number;
  difficulty: Sum;
  bonus?: Sum;
  modifier?: Modifier;
}

/** 1d6 + points spent, against a Difficulty raised by the penalties that the fighter had before spending. */
export function makeTest(table: Table, fighter: Fighter, test: Test): boolean {
  const { difficulty } = takeModifiers(table, fighter, test.modifier);
  const against = sum(...test.difficulty, ...penalties(fighter), ...difficulty);
  const spent = pay(table, fighter, test.ability, test.spend);
  const roll = sum(term("rolled", table.roll("test")), spent, ...(test.bonus ?? []));
  return judge(table, fighter, roll, against, table.abilityName(fighter, test.ability));
}
