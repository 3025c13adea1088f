import * as v from "valibot";
import { healthTestPenalties, hitThreshold, USUAL_HIT_THRESHOLD } from "../difficulty";
import { suffer, takeFailure } from "../facing";
import { secretOf } from "../fighter";
import { refuse } from "../refusal";
import { pay, requireAffordable } from "../spending";
import { GM_ONLY, sum, term, total } from "../sum";
import { judge, requireUnpaused, takeModifiers } from "../testing";
import { conditionOf, knockOut, setHealth } from "../wounds";
import { answer, modifier, play, spend } from "./play";

/** The answer to a creature's attack. The investigator counts as they are now, before the spend. */
export const healthTest = play({ ...answer, spend, modifier }, ["test"], (intent, table) => {
  const defender = table.actor(intent.actor);
  const { shot, difficulty } = table.take(defender, "attack", intent.prompt);
  requireUnpaused(defender);
  const { name } = defender.health;
  table.title = { key: "test", who: defender.id, values: { ability: name } };

  const was = conditionOf(defender);
  const modifiers = takeModifiers(table, defender, intent.modifier);
  const against = sum(...difficulty, ...healthTestPenalties(defender), ...modifiers.difficulty);
  if (defender.unconscious) {
    if (intent.spend !== 0) refuse("unconscious", { name: defender.name });
    table.say("failsUnconscious", { who: defender.id, against, tone: "bad" });
    table.passed = false;
  } else {
    const edge = term("hitThreshold", total(hitThreshold(defender, shot)) - USUAL_HIT_THRESHOLD);
    const spent = pay(table, defender, "health", intent.spend);
    judge(table, defender, sum(term("rolled", table.roll("test")), edge, spent), against, name);
  }
  if (!table.passed) suffer(table, defender, { ...shot, damage: [...shot.damage, ...modifiers.damage] }, was);
});

export const chooseArmor = play({ ...answer, useArmor: v.boolean() }, [], (intent, table) => {
  const defender = table.actor(intent.actor);
  const failure = table.take(defender, "armor", intent.prompt);
  table.title = { key: "armor", who: defender.id };
  if (intent.useArmor) defender.armorUsed += 1;
  table.say(intent.useArmor ? "armorUsed" : "armorKept", { who: defender.id });
  takeFailure(table, defender, failure, intent.useArmor);
});

/** Shows the player a hidden Attack Difficulty, or hides a shown one. */
export const flipDifficulty = play(answer, [], (intent, table) => {
  table.requireGM();
  const defender = table.actor(intent.actor);
  const open = table.take(defender, "attack", intent.prompt);
  const secret = open.difficulty[0]?.secret ? undefined : GM_ONLY;
  const difficulty = open.difficulty.map(({ label, value, text }) => term(label, value, { text, secret }));
  defender.prompts.push({ ...open, difficulty });
  table.title = { key: "flip", who: defender.id };
  table.say(secret ? "difficultyHidden" : "difficultyShown", { secret: GM_ONLY });
});

/** Difficulty is Health without its minus sign, before straining. No penalty applies. */
export const consciousness = play({ ...answer, spend, modifier }, ["test"], (intent, table) => {
  const fighter = table.actor(intent.actor);
  table.take(fighter, "consciousness", intent.prompt);
  requireUnpaused(fighter);
  requireAffordable(table, fighter, "health", intent.spend);
  table.title = { key: "consciousness", who: fighter.id };

  const secret = secretOf(fighter);
  const { difficulty } = takeModifiers(table, fighter, intent.modifier);
  const against = sum(term("base", Math.abs(fighter.health.pool), { secret }), ...difficulty);
  const roll = sum(term("rolled", table.roll("test")), term("strain", intent.spend, { secret }));
  table.passed = total(roll) >= total(against);
  const tone = table.passed ? "good" : "bad";
  table.say(table.passed ? "staysUp" : "faints", { who: fighter.id, sum: roll, against, tone });

  // Straining owes a new test only where it takes someone still standing from Hurt to Seriously Wounded.
  const was = conditionOf(fighter);
  setHealth(fighter, fighter.health.pool - intent.spend, table.settings);
  table.payment = { key: "health", name: fighter.health.name, left: fighter.health.pool };
  if (!table.passed) knockOut(fighter);
  else if (conditionOf(fighter) !== was) table.ask(fighter, { kind: "consciousness" });
});
