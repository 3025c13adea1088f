/**
 * What the pure rules make of the requests, one after another. It reads each request's author, intent and dice as
 * they were posted, and nothing that a settler wrote.
 */
import { fileURLToPath } from "node:url";
import { compileFunction } from "node:vm";
import { bundle } from "../stand-in/node/bundle.js";

async function load(file) {
  const exports = {};
  const code = await bundle(fileURLToPath(new URL(`../../src/rules/${file}.ts`, import.meta.url)));
  compileFunction(code, ["exports"])(exports);
  return exports;
}

const { resolve } = await load("resolve");
export const { fieldsOf, isSame } = await load("changes");

function apply(fighter, { field, after }, armory) {
  const [part, id] = field.split(":");
  const withId = (list) => list.find((each) => each.id === id);
  const without = (list) => list.filter((each) => each.id !== id);
  if (part === "health" || part === "stability") fighter[part].pool = after;
  else if (part === "stabilityRating") fighter.stability.rating = after;
  else if (part === "pool") withId(fighter.abilities).pool = after;
  else if (part === "ammo") Object.assign(withId(fighter.weapons) ?? {}, { ammo: after });
  else if (part === "weapon") {
    fighter.weapons = [...(after ? [{ ...armory.get(after.name), id }] : []), ...without(fighter.weapons)];
  } else if (part === "prompt") {
    fighter.prompts = [...without(fighter.prompts), ...(after ? [after] : [])].sort(
      (a, b) => a.order - b.order,
    );
  } else fighter[part] = after;
}

/** Gives the fighters as they end, and for each request its status and any reason for refusing it. */
export function replay(start, requests) {
  const fighters = new Map(structuredClone(start.fighters).map((fighter) => [fighter.id, fighter]));
  const armory = new Map(start.fighters.flatMap(({ weapons }) => weapons.map((each) => [each.name, each])));
  const verdicts = new Map();
  let history = [];

  for (const { id, time, intent, dice, byGM, owns } of requests) {
    let outcome;
    try {
      outcome = resolve(intent, {
        ...{ id, time, dice, byGM, owns },
        settings: { staggeredHindersAttacks: true, ...start.settings },
        find: (uuid) => fighters.get(uuid),
        fightAround: (uuid) => (start.fight.includes(uuid) ? start.fight : []),
        history: () => history,
        abilityName: (key) => key.replace(/^./, (first) => first.toUpperCase()),
      });
    } catch (error) {
      if (!error.reason) throw error;
      verdicts.set(id, { status: "refused", reason: error.reason });
      continue;
    }
    const { changes, step, answers, undoes } = outcome;
    // A weapon must have arrived before its ammunition can be set.
    const isWeapon = ({ field }) => Number(field.startsWith("weapon:"));
    for (const change of changes.toSorted((a, b) => isWeapon(b) - isWeapon(a))) {
      apply(fighters.get(change.actor), change, armory);
    }
    verdicts.set(id, { status: "done" });
    for (const undone of undoes) verdicts.set(undone, { status: "undone" });
    history = history.filter((past) => !undoes.includes(past.id));
    if (intent.kind !== "undo")
      history.push({ id, kind: intent.kind, step, answers, changes, trusted: true });
  }
  return { fighters, verdicts };
}
