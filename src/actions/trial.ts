import { splitField } from "../documents/stored-changes";
import type { Change } from "../rules/changes";
import { draftOf, type Fighter } from "../rules/fighter";
import { Refusal } from "../rules/refusal";
import { resolve } from "../rules/resolve";
import type { Context, Dice, Outcome } from "../rules/table";
import { type Card, unfinishedCards } from "./cards";
import { contextFor, contextOf, fighterAt } from "./context";

/** Turns a thrown refusal into a value. Anything else that is thrown is a fault, and goes on up. */
export function attempt<Result>(work: () => Result): Result | Refusal {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** What the rules make of a posted request now. One that they cannot even read is refused like any other. */
export function outcomeOf(card: Card): Outcome | Refusal {
  try {
    return attempt(() => resolve(card.system.intent, contextOf(card)));
  } catch (error) {
    console.warn(error);
    return new Refusal("unreadable");
  }
}

/** Points and shots promised by this user's requests that are not settled yet. */
function promised(): Change[] {
  return unfinishedCards()
    .filter((card) => card.isAuthor && card.system.status === "pending")
    .map(outcomeOf)
    .flatMap((outcome) => (outcome instanceof Refusal ? [] : outcome.changes));
}

function less(fighter: Fighter, changes: readonly Change[]): Fighter {
  const draft = draftOf(fighter);
  for (const { field, before, after } of changes.filter(({ actor }) => actor === fighter.id)) {
    const { part, id } = splitField(field);
    const used = Number(before) - Number(after);
    const ability = draft.abilities.find((each) => part === "pool" && each.id === id);
    const weapon = draft.weapons.find((each) => part === "ammo" && each.id === id);
    if (ability && used > 0) ability.pool = Math.max(0, ability.pool - used);
    if (weapon?.ammo && used > 0) weapon.ammo = Math.max(0, weapon.ammo - used);
  }
  return draft;
}

/** Any face would do: no refusal depends on a die. */
const TRIAL_DICE = { test: 6, damage: 1 };

/**
 * The world as this user may count on it, for trying actions out without posting them. Spends that still
 * wait for the GM count against their pools. It reads each actor once, so make a new one after any change.
 */
export function trialContext(): (dice?: Dice) => Context {
  const spends = promised();
  const read = new Map<string, Fighter | undefined>();
  const find = (uuid: string): Fighter | undefined => {
    if (!read.has(uuid)) {
      const fighter = fighterAt(uuid);
      read.set(uuid, fighter && spends.length ? less(fighter, spends) : fighter);
    }
    return read.get(uuid);
  };
  const context = { ...contextFor(game.user, { id: "trial", time: 0, dice: {} }), find };
  return (dice = TRIAL_DICE) => ({ ...context, dice });
}

/** What an action would do, or why it would be refused. */
export function tryOut(intent: unknown, context = trialContext()()): Outcome | Refusal {
  return attempt(() => resolve(intent, context));
}
