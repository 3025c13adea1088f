import * as v from "valibot";
import { type Change, fieldsOf, isSame } from "../changes";
import { refuse } from "../refusal";
import type { Past, Table } from "../table";
import { id, play } from "./play";

const FIGHT_EDGES = ["startFight", "endFight"];

/** The latest action, short of the start or the end of a fight. */
function latest(history: Past[]): Past {
  const last = history.at(-1);
  return last && !FIGHT_EDGES.includes(last.kind) ? last : refuse("nothingToUndo");
}

/** Every request of the target's action, and every answer that followed from one of them. */
function wholeAction(history: Past[], target: Past): Past[] {
  const included = new Set<string>();
  return history.filter((past) => {
    if (past.step === target.step || included.has(past.answers)) included.add(past.id);
    return included.has(past.id);
  });
}

const keyOf = ({ actor, field }: Change): string => `${actor} ${field}`;

/** Refuses if an action that stays has changed the same value since. */
function requireLast(table: Table, history: Past[], action: Past[]): void {
  const touched = new Set<string>();
  for (const past of history) {
    if (action.includes(past)) {
      for (const change of past.changes) touched.add(keyOf(change));
      continue;
    }
    const clash = past.changes.find((change) => touched.has(keyOf(change)));
    const fighter = clash && table.lookFor(clash.actor);
    if (fighter) refuse("laterAction", { name: fighter.name });
  }
}

/** One change for each value, from what it is now back to what it was before the whole action. */
function reversals(table: Table, action: Past[]): Change[] {
  const byKey = new Map<string, Change>();
  for (const change of action.flatMap((past) => past.changes).reverse()) {
    const fighter = table.lookFor(change.actor);
    if (!fighter) continue;
    const later = byKey.get(keyOf(change));
    const now = later ? later.after : (fieldsOf(fighter).get(change.field) ?? null);
    // A value that is already back where it was loses nothing by being put there.
    if (!isSame(now, change.after) && !isSame(now, change.before))
      refuse("changedByHand", { name: fighter.name });
    byKey.set(keyOf(change), { ...change, before: later ? later.before : now, after: change.before });
  }
  return [...byKey.values()].filter(({ before, after }) => !isSame(before, after));
}

/** Takes back a whole action with all that followed from it, and never writes over a later change. */
export const undo = play({ card: v.optional(id) }, [], ({ card }, table) => {
  table.requireGM();
  const history = table.context.history();
  const target = card ? (history.find((past) => past.id === card) ?? refuse("notUndoable")) : latest(history);
  const action = wholeAction(history, target);
  if (action.some((past) => !past.trusted)) refuse("untrusted");
  requireLast(table, history, action);

  table.reversals = reversals(table, action);
  table.undoes = action.map((past) => past.id);
  table.answers = target.id;
  table.title = { key: "undo" };
});
