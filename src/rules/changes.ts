import { type Fighter, FRESH_STATE, type State } from "./fighter";

/**
 * One value that an action changed. `field` is `health`, `stability`, `stabilityRating`, a key of `State`, or one
 * of `pool`, `ammo`, `weapon` and `prompt` with an id after a colon. Null stands for absent.
 */
export interface Change {
  actor: string;
  field: string;
  before: unknown;
  after: unknown;
}

// `Object.keys` forgets that these are the keys of State.
export const STATE_FIELDS = Object.keys(FRESH_STATE) as (keyof State)[];

export function fieldsOf(fighter: Fighter): Map<string, unknown> {
  const fields = new Map<string, unknown>([
    ["health", fighter.health.pool],
    ["stability", fighter.stability.pool],
    ["stabilityRating", fighter.stability.rating],
  ]);
  for (const field of STATE_FIELDS) fields.set(field, fighter[field]);
  for (const { id, pool } of fighter.abilities) fields.set(`pool:${id}`, pool);
  for (const prompt of fighter.prompts) fields.set(`prompt:${prompt.id}`, prompt);
  for (const { id, ammo, source } of fighter.weapons) {
    if (source) fields.set(`weapon:${id}`, source);
    if (ammo !== null) fields.set(`ammo:${id}`, ammo);
  }
  return fields;
}

export function changesBetween(before: Fighter, after: Fighter): Change[] {
  const [was, is] = [fieldsOf(before), fieldsOf(after)];
  return [...new Set([...was.keys(), ...is.keys()])]
    .filter((field) => was.get(field) !== is.get(field))
    .map((field) => ({
      actor: before.id,
      field,
      before: was.get(field) ?? null,
      after: is.get(field) ?? null,
    }));
}

/** Equality of plain data, whatever the order of its keys. */
export function isSame(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return (a ?? null) === (b ?? null);
  const [left, right] = [new Map(Object.entries(a)), new Map(Object.entries(b))];
  return [...left.keys(), ...right.keys()].every((key) => isSame(left.get(key), right.get(key)));
}
