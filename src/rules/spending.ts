import { type Fighter, isVital, poolOf, secretOf } from "./fighter";
import { refuse } from "./refusal";
import { loseStability, tracksStability } from "./stability";
import { term, type Term } from "./sum";
import type { Table } from "./table";
import { LOWEST_SPEND, setHealth } from "./wounds";

export function spendable(fighter: Fighter, key: string): number {
  if (key === "stability" && !tracksStability(fighter)) return 0;
  return Math.max(0, poolOf(fighter, key).pool - (isVital(key) ? LOWEST_SPEND : 0));
}

export function requireAffordable(
  table: Table,
  fighter: Fighter,
  key: string,
  points: number,
  cost = 0,
): void {
  if (!Number.isInteger(points) || points < 0) refuse("badSpend", { points });
  const most = spendable(fighter, key);
  if (points + cost <= most) return;
  const values = {
    name: fighter.name,
    ability: table.abilityName(fighter, key),
    points: points + cost,
    most,
    cost,
  };
  refuse(cost ? "overdraftWithCost" : "overdraft", values);
}

export function loseHealth(table: Table, fighter: Fighter, points: number): void {
  setHealth(fighter, fighter.health.pool - points, table.settings, table.originFor(fighter, "consciousness"));
}

export function losePoints(table: Table, fighter: Fighter, key: string, points: number): void {
  if (key === "health") loseHealth(table, fighter, points);
  else if (key === "stability") loseStability(fighter, points);
  else poolOf(fighter, key).pool -= points;
}

/** Pays a spend, and any cost on top of it, and gives the spend as a term of the roll. */
export function pay(table: Table, fighter: Fighter, key: string, points: number, cost = 0): Term {
  requireAffordable(table, fighter, key, points, cost);
  losePoints(table, fighter, key, points + cost);
  const name = table.abilityName(fighter, key);
  table.payment = { key, name, left: poolOf(fighter, key).pool };
  return term("spend", points, { text: name, secret: secretOf(fighter) });
}
