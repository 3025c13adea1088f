import { onlyOn, runtime } from "../runtime.js";
import { isDeletion, isPlain, isReplacement } from "../wire.js";

export class ForcedDeletion {}

export class ForcedReplacement {
  constructor(value) {
    this.value = value;
  }

  static create(value) {
    return new ForcedReplacement(value);
  }
}

export const operators = {
  ForcedDeletion,
  ForcedReplacement,
  _del: new ForcedDeletion(),
  _replace: ForcedReplacement.create,
};

/** Turns expanded changes, written in this generation's syntax, into the wire's. */
export function toWire(changes, expand) {
  if (Array.isArray(changes) || changes instanceof Set) return [...changes].map((row) => toWire(row, expand));
  if (!isPlain(changes)) return changes?.toObject?.() ?? changes;
  const wire = {};
  for (const key in changes) {
    const value = changes[key];
    if (isDeletion(key) || isReplacement(key)) onlyOn(13, `The key "${key}"`);
    if (isDeletion(key) && value !== null) throw new Error(`The value of "${key}" must be null.`);
    if (value instanceof ForcedDeletion) wire[`-=${key}`] = null;
    else if (value instanceof ForcedReplacement) wire[`==${key}`] = toWire(expand(value.value), expand);
    else if (value !== undefined) wire[key] = toWire(value, expand);
  }
  return wire;
}

/** A diff as this generation's hooks see it. */
export function fromWire(diff) {
  if (runtime.generation < 14 || !isPlain(diff)) return diff;
  const changes = {};
  for (const key in diff) {
    if (isDeletion(key)) changes[key.slice(2)] = operators._del;
    else if (isReplacement(key)) changes[key.slice(2)] = new ForcedReplacement(diff[key]);
    else changes[key] = fromWire(diff[key]);
  }
  return changes;
}
