import { type AskedTest, dropPrompts, type Prompt, promptsOf } from "../prompts";
import { refuse } from "../refusal";
import { losePoints, pay, spendable } from "../spending";
import { type Sum, term } from "../sum";
import type { Table } from "../table";
import { makeTest, requireAble } from "../testing";
import { isAtLeast, isConscious } from "../wounds";
import { answer, modifier, play, spend } from "./play";
import { faceIncident } from "./tests";

const STRAGGLER_PENALTY = 2;

/** Following costs a point, and a follower without one makes it 2 harder. One who has fallen since is left behind. */
function piggyback(table: Table, { followers, ability }: AskedTest): Sum {
  const present = followers.flatMap((each) => table.lookFor(each) ?? []).filter(isConscious);
  const stragglers = present.filter((follower) => spendable(follower, ability) < 1);
  for (const follower of present) {
    if (stragglers.includes(follower)) table.say("straggles", { who: follower.id });
    else losePoints(table, follower, ability, 1);
  }
  return [term("followers", stragglers.length * STRAGGLER_PENALTY)];
}

/** Help that comes after the roll is no help. */
export function dismissHelpers(table: Table, asked: Prompt<"test">): void {
  for (const helper of asked.helpers.flatMap((each) => table.lookFor(each) ?? [])) {
    const unanswered = promptsOf(helper, "help").find(({ from }) => from === asked.from);
    if (unanswered) table.say("noHelp", { who: helper.id });
    dropPrompts(helper, (prompt) => prompt === unanswered);
  }
}

/** Surprise belongs to the start of a fight, so it catches nobody who is past round 1. */
function springSurprise(
  table: Table,
  { onPass, onFail }: NonNullable<AskedTest["surprises"]>,
  passed: boolean,
): void {
  // Looking at both outcomes keeps who must settle this from depending on the die.
  for (const fighter of [...onPass, ...onFail].flatMap((each) => table.lookFor(each) ?? [])) {
    if (!(passed ? onPass : onFail).includes(fighter.id) || isAtLeast(fighter, "dead")) continue;
    if (fighter.round <= 1) fighter.surprised = true;
    else table.say("pastSurprise", { who: fighter.id });
  }
}

export const askedTest = play({ ...answer, spend, modifier }, ["test"], (intent, table) => {
  const fighter = table.actor(intent.actor);
  const asked = table.take(fighter, "test", intent.prompt);
  requireAble(fighter);
  const { ability, loss, surprises } = asked;
  table.title = { key: "test", who: fighter.id, values: { ability: table.abilityName(fighter, ability) } };

  dismissHelpers(table, asked);
  const difficulty = [...asked.difficulty, ...piggyback(table, asked)];
  const passed = makeTest(table, fighter, { ...intent, ability, difficulty, bonus: asked.help });
  if (loss !== undefined) faceIncident(table, fighter, loss, asked.sameScene ?? false, passed);
  if (surprises) springSurprise(table, surprises, passed);
});

/** All but one of a helper's points add to the leader's roll. */
export const help = play({ ...answer, spend }, [], (intent, table) => {
  const helper = table.actor(intent.actor);
  const { ability, from, leader: leaderId } = table.take(helper, "help", intent.prompt);
  table.title = { key: "help", who: helper.id };
  if (intent.spend === 0) return table.say("noHelp", { who: helper.id });

  requireAble(helper);
  const leader = table.fighter(leaderId);
  const asked = promptsOf(leader, "test").find((prompt) => prompt.from === from) ?? refuse("alreadyAnswered");
  pay(table, helper, ability, intent.spend);
  const bonus = intent.spend - 1;
  const helped = { ...asked, help: [...asked.help, term("help", bonus)] };
  leader.prompts = leader.prompts.map((prompt) => (prompt === asked ? helped : prompt));
  table.say("helps", { who: helper.id, whom: leader.id, values: { bonus } });
});
