import type { Draft } from "./draft";
import { read } from "./read";

/** A draft as one flat object, so that a test can name just the figures that it is about. */
export function summary(draft: Draft): Record<string, unknown> {
  return {
    ...Object.fromEntries(
      draft.abilities.map(({ key, rating }) => [key === "stealth" ? "stealthRating" : key, rating]),
    ),
    name: draft.name,
    health: draft.health.max,
    stability: draft.stability.max,
    hitThreshold: draft.hitThreshold,
    armor: [draft.armor.firearms, draft.armor.melee],
    halves: [draft.halves.firearms, draft.halves.melee],
    alertness: draft.alertness,
    stealth: draft.stealth,
    stabilityLoss: draft.stabilityLoss,
    weapons: draft.weapons.map(({ name, damage }) => [name, damage]),
    arms: draft.weapons.map(({ kind, ability }) => `${kind} on ${ability}`),
    guesses: draft.guesses.map(({ key }) => key.split(".").at(-1)),
    unread: draft.unread,
  };
}

export function foesIn(source: string | Uint8Array): Record<string, unknown>[] {
  return read(source).drafts.map(summary);
}

export function refusalsOf(source: string | Uint8Array): [string, string | undefined][] {
  return read(source).refused.map(({ name, reason }) => [name, reason.key.split(".").at(-1)]);
}
