import * as v from "valibot";
import type { Fighter } from "../fighter";
import { type AskedTest, dropPrompts, type Prompt, promptsOf } from "../prompts";
import { refuse } from "../refusal";
import { losePoints, pay, spendable } from "../spending";
import { tracksStability } from "../stability";
import { GM_ONLY, type Sum, sum, term } from "../sum";
import type { Table } from "../table";
import { makeTest, requireAble } from "../testing";
import { isConscious } from "../wounds";
import { answer, count, id, ids, modifier, play, spend, yesOrNo } from "./play";
import { baseDifficulty, faceIncident, requireTestable } from "./tests";

export const TEAMWORK = ["piggyback", "cooperate"] as const;
export const SURPRISES = ["notice", "sneak"] as const;

const STRAGGLER_PENALTY = 2;

const entries = {
  /** With teamwork, the first leads. */
  actors: ids,
  ability: v.optional(id),
  difficulty: v.optional(count),
  hidden: v.optional(v.boolean()),
  teamwork: v.optional(v.picklist(TEAMWORK)),
  /** Makes it a Stability test. */
  loss: v.optional(count),
  sameScene: yesOrNo,
  surprise: v.optional(v.picklist(SURPRISES)),
  /** Whose Stealth, Alertness or Stability Loss counts. */
  creatures: v.optional(ids, []),
};
type Intent = v.InferOutput<v.StrictObjectSchema<typeof entries, undefined>>;

export function abilityAskedFor(surprise: (typeof SURPRISES)[number]): string {
  return surprise === "notice" ? "senseTrouble" : "stealth";
}

function abilityFor({ ability, loss, surprise }: Intent): string {
  if (loss !== undefined) return "stability";
  return ability ?? (surprise ? abilityAskedFor(surprise) : refuse("needsAbility"));
}

/** Of several creatures, the one that makes it hardest counts. */
function worst(creatures: Fighter[], modifier: "stealth" | "alertness" | "stabilityLoss"): number {
  return creatures.length ? Math.max(...creatures.map((creature) => creature[modifier])) : 0;
}

function difficultyFor(intent: Intent, creatures: Fighter[]): Sum {
  const base = baseDifficulty(intent.difficulty, intent.hidden ?? intent.loss === undefined);
  if (!intent.surprise || !creatures.length) return base;
  const label = intent.surprise === "notice" ? "stealth" : "alertness";
  return sum(...base, term(label, worst(creatures, label), { secret: base[0]?.secret }));
}

/** Those who cannot make the test are left out, and the card says so. */
function thoseAble(table: Table, actors: string[], ability: string): Fighter[] {
  return actors
    .map((each) => table.actor(each))
    .filter((fighter) => {
      const able = isConscious(fighter) && (ability !== "stability" || tracksStability(fighter));
      if (able) requireTestable(table, fighter, ability);
      else table.say("leftOut", { who: fighter.id });
      return able;
    });
}

/** The GM asks one, some or all for a test. Each answers on the same card. */
export const ask = play(entries, [], (intent, table) => {
  table.requireGM();
  const ability = abilityFor(intent);
  const party = thoseAble(table, intent.actors, ability);
  const [leader, ...others] = party;
  if (!leader) return refuse("nobodyToAsk");
  const creatures = intent.creatures.map((each) => table.fighter(each));
  if (intent.surprise === "sneak" && !creatures.length) refuse("needsCreature");
  if (intent.teamwork && intent.loss !== undefined) refuse("stabilityAlone");

  // A party sneaks as one, since a single noise gives them all away.
  const teamwork = others.length
    ? (intent.teamwork ?? (intent.surprise === "sneak" ? "piggyback" : null))
    : null;
  const loss =
    intent.loss === undefined ? undefined : Math.max(0, intent.loss + worst(creatures, "stabilityLoss"));
  const difficulty = difficultyFor(intent, creatures);
  const values = { ability: table.abilityName(leader, ability), loss: loss ?? 0 };
  table.title = { key: loss === undefined ? "ask" : "askStability", values };
  table.say("difficulty", { sum: difficulty, secret: difficulty[0]?.secret && GM_ONLY });
  if (teamwork) table.say(teamwork, { who: leader.id });

  const rest = others.map((fighter) => fighter.id);
  for (const fighter of teamwork ? [leader] : party) {
    const group = teamwork ? [leader.id, ...rest] : [fighter.id];
    const surprises = intent.surprise && {
      onPass: intent.surprise === "sneak" ? intent.creatures : [],
      onFail: intent.surprise === "notice" ? group : [],
    };
    const [followers, helpers] = [teamwork === "piggyback" ? rest : [], teamwork === "cooperate" ? rest : []];
    const { sameScene } = intent;
    table.ask(fighter, {
      kind: "test",
      ability,
      difficulty,
      help: [],
      followers,
      helpers,
      loss,
      sameScene,
      surprises,
    });
  }
  if (teamwork === "cooperate")
    for (const helper of others) table.ask(helper, { kind: "help", ability, leader: leader.id });
});

/** Each follower pays 1 point, and each who cannot raises the Difficulty by 2. */
function piggyback(table: Table, { followers, ability }: AskedTest): Sum {
  const present = followers.flatMap((each) => table.lookFor(each) ?? []);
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
    dropPrompts(helper, ({ kind, from }) => kind === "help" && from === asked.from);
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

  // Looking at both outcomes keeps who must settle this from depending on the die.
  for (const each of [...(surprises?.onPass ?? []), ...(surprises?.onFail ?? [])]) {
    const caught = table.lookFor(each);
    if (caught && surprises?.[passed ? "onPass" : "onFail"].includes(each)) caught.surprised = true;
  }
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
