import * as v from "valibot";
import { USUAL_DIFFICULTY } from "../difficulty";
import type { Fighter } from "../fighter";
import type { ContestTurn } from "../prompts";
import { refuse } from "../refusal";
import { term } from "../sum";
import type { Table } from "../table";
import { makeTest, requireAble } from "../testing";
import { canFight, isConscious } from "../wounds";
import { answer, count, id, modifier, play, spend } from "./play";
import { requireTestable } from "./tests";

type Contest = Omit<ContestTurn, "kind">;
type Effort = Pick<Parameters<typeof makeTest>[2], "spend" | "modifier">;

function canGoOn(fighter: Fighter, { prize }: Contest): boolean {
  return prize ? canFight(fighter) : isConscious(fighter);
}

/** A wrestle leaves the pistol with its winner, who is offered a shot. */
function win(table: Table, winner: Fighter, loser: Fighter, { prize }: Contest): void {
  table.say("wins", { who: winner.id, whom: loser.id });
  const holder = prize?.holder === winner.id ? winner : loser;
  const pistol = holder.weapons.find((each) => each.id === prize?.weapon);
  if (!pistol) return;

  // The request's id is new to the winner, who may already hold a copy of this very item.
  const held = holder === winner ? pistol : { ...pistol, id: table.context.id };
  if (holder !== winner) {
    loser.weapons = loser.weapons.filter((each) => each !== pistol);
    winner.weapons.unshift(held);
  }
  table.say(holder === winner ? "keeps" : "takes", { who: winner.id, values: { weapon: pistol.name } });
  if (held.ammo !== 0 && canFight(winner))
    table.ask(winner, { kind: "fire", weapon: held.id, loser: loser.id });
}

/** The two test in turn, and the first to fail loses. So does one who can no longer try. */
export function takeTurn(table: Table, contest: Contest, effort: Effort): void {
  const { mine, theirs } = contest;
  const [fighter, rival] = [table.actor(mine.actor), table.fighter(theirs.actor)];
  const test = { ...effort, ability: mine.ability, difficulty: [term("base", mine.difficulty)] };

  if (!canGoOn(fighter, contest)) win(table, rival, fighter, contest);
  else if (!canGoOn(rival, contest)) win(table, fighter, rival, contest);
  else if (!makeTest(table, fighter, test)) win(table, rival, fighter, contest);
  else table.ask(rival, { kind: "contest", mine: theirs, theirs: mine, prize: contest.prize });
}

const contestEntries = {
  actor: id,
  target: id,
  ability: v.optional(id, "athletics"),
  targetAbility: v.optional(id),
  difficulty: v.optional(count),
  targetDifficulty: v.optional(count),
  spend,
  modifier,
};

export const contest = play(contestEntries, ["test"], (intent, table) => {
  const [fighter, rival] = [table.actor(intent.actor), table.fighter(intent.target)];
  if (intent.difficulty !== undefined || intent.targetDifficulty !== undefined) table.requireGM();
  if (fighter === rival) refuse("self", { name: fighter.name });
  requireAble(fighter);
  requireAble(rival);

  const { ability, targetAbility = ability, difficulty = USUAL_DIFFICULTY } = intent;
  requireTestable(table, fighter, ability);
  requireTestable(table, rival, targetAbility);
  const values = { ability: table.abilityName(fighter, ability) };
  table.title = { key: "contest", who: fighter.id, whom: rival.id, values };
  const theirs = {
    actor: rival.id,
    ability: targetAbility,
    difficulty: intent.targetDifficulty ?? USUAL_DIFFICULTY,
  };
  takeTurn(table, { mine: { actor: fighter.id, ability, difficulty }, theirs }, intent);
});

export const contestTurn = play({ ...answer, spend, modifier }, ["test"], (intent, table) => {
  const fighter = table.actor(intent.actor);
  const turn = table.take(fighter, "contest", intent.prompt);
  const values = { ability: table.abilityName(fighter, turn.mine.ability) };
  table.title = { key: "contest", who: fighter.id, whom: turn.theirs.actor, values };
  if (table.lookFor(turn.theirs.actor)) takeTurn(table, turn, intent);
  else table.say("rivalGone");
});
