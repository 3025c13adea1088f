import * as v from "valibot";
import { USUAL_DIFFICULTY } from "../difficulty";
import { type Fighter, secretOf } from "../fighter";
import { refuse } from "../refusal";
import { loseStability, tracksStability } from "../stability";
import { GM_ONLY, type Sum, term } from "../sum";
import type { Table } from "../table";
import { makeTest, requireAble } from "../testing";
import { count, id, modifier, play, spend, yesOrNo } from "./play";

/** Investigative abilities are never rolled, and neither is Stability where it is not tracked. */
export function requireTestable(table: Table, fighter: Fighter, key: string): void {
  if (key === "stability" && !tracksStability(fighter)) refuse("noStability", { name: fighter.name });
  if (fighter.abilities.some((ability) => ability.key === key && ability.kind === "investigative")) {
    refuse("neverRolled", { ability: table.abilityName(fighter, key) });
  }
}

export function baseDifficulty(difficulty: number | undefined, hidden: boolean): Sum {
  return [term("base", difficulty ?? USUAL_DIFFICULTY, { secret: hidden ? GM_ONLY : undefined })];
}

/** A scene costs no more than its worst incident would, whether or not that one was failed. */
export function faceIncident(
  table: Table,
  fighter: Fighter,
  loss: number,
  sameScene: boolean,
  passed: boolean,
): void {
  if (!sameScene) Object.assign(fighter, { sceneLoss: 0, sceneWorst: 0 });
  fighter.sceneWorst = Math.max(fighter.sceneWorst, loss);
  if (passed) return;
  const lost = Math.min(loss, fighter.sceneWorst - fighter.sceneLoss);
  const values = { loss, lost, worst: fighter.sceneWorst };
  table.say(lost < loss ? "lossCapped" : "loss", { who: fighter.id, values, secret: secretOf(fighter) });
  fighter.sceneLoss += lost;
  loseStability(fighter, lost);
}

const entries = { actor: id, difficulty: v.optional(count), spend, modifier };

/** Players are not told the usual Difficulty. One that the request names is shown, unless it says otherwise. */
export const test = play(
  { ...entries, ability: id, hidden: v.optional(v.boolean()) },
  ["test"],
  (intent, table) => {
    const fighter = table.actor(intent.actor);
    requireAble(fighter);
    requireTestable(table, fighter, intent.ability);
    table.title = {
      key: "test",
      who: fighter.id,
      values: { ability: table.abilityName(fighter, intent.ability) },
    };
    const difficulty = baseDifficulty(intent.difficulty, intent.hidden ?? intent.difficulty === undefined);
    makeTest(table, fighter, { ...intent, difficulty });
  },
);

export const stabilityTest = play(
  { ...entries, loss: count, sameScene: yesOrNo },
  ["test"],
  (intent, table) => {
    const fighter = table.actor(intent.actor);
    requireAble(fighter);
    requireTestable(table, fighter, "stability");
    table.title = { key: "stabilityTest", who: fighter.id, values: { loss: intent.loss } };
    const difficulty = baseDifficulty(intent.difficulty, false);
    const passed = makeTest(table, fighter, { ...intent, ability: "stability", difficulty });
    faceIncident(table, fighter, intent.loss, intent.sameScene, passed);
  },
);
