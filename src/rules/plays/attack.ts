import * as v from "valibot";
import { type Aim, takeAim } from "../aim";
import { dealDamage } from "../damage";
import { attackPenalties, hitThreshold, penalties } from "../difficulty";
import { BASE_ATTACK_DIFFICULTY, hidesDifficulty, isFaced, quickBonus } from "../facing";
import { COVERS, type Fighter, isUntrained, poolOf, secretOf } from "../fighter";
import type { TargetChoice } from "../prompts";
import { refuse } from "../refusal";
import { pay } from "../spending";
import { GM_ONLY, keptSecret, negated, sum, term, total } from "../sum";
import type { DieName, Table } from "../table";
import { modifierTerms, requireAlive, requireTarget, takeModifiers } from "../testing";
import { BANDS } from "../weapons";
import { answer, id, modifier, play, spend, yesOrNo } from "./play";

const entries = {
  actor: id,
  target: v.optional(id),
  weapon: id,
  range: v.optional(v.picklist(BANDS)),
  cover: v.optional(v.picklist(COVERS)),
  spend,
  oneGun: yesOrNo,
  moving: yesOrNo,
  asClub: yesOrNo,
  hideDifficulty: v.optional(v.boolean()),
  modifier,
};
type Intent = v.InferOutput<v.StrictObjectSchema<typeof entries, undefined>>;

/** The creature rolls nothing: it sets a Difficulty, and the investigator answers with a Health test. */
function threaten(
  table: Table,
  { attacker, weapon, cost, shot }: Aim,
  target: Fighter,
  intent: Intent,
): void {
  const quick = table.settings.attackDifficulty === "quick";
  if (quick && intent.spend !== 0) refuse("quickSpendsNothing");
  if (intent.modifier || intent.hideDifficulty !== undefined) table.requireGM();

  // What would hinder the creature's roll eases the test, while a modifier on this attack moves the test itself.
  const [standing, given] = [takeModifiers(table, attacker), modifierTerms(intent.modifier)];
  const hindrance = negated([...penalties(attacker), ...standing.difficulty]);
  pay(table, attacker, weapon.ability, intent.spend, cost);
  const bonus = quick ? quickBonus(poolOf(attacker, weapon.ability).pool) : intent.spend;
  const difficulty = sum(
    term("base", BASE_ATTACK_DIFFICULTY),
    term("attack", bonus),
    ...hindrance,
    ...given.difficulty,
  );

  const hidden = intent.hideDifficulty ?? hidesDifficulty(attacker, target);
  table.ask(target, {
    kind: "attack",
    shot: { ...shot, damage: [...shot.damage, ...standing.damage, ...given.damage] },
    difficulty: keptSecret(difficulty, hidden ? GM_ONLY : undefined),
  });
}

function strike(table: Table, target: Fighter, attempt: Omit<TargetChoice, "kind">): void {
  const { shot, roll, damageDie } = attempt;
  if (target.unconscious) {
    table.say("helpless", { who: target.id, tone: "good" });
    table.passed = true;
  } else {
    const against = sum(...hitThreshold(target, shot), ...attempt.penalties);
    table.passed = total(roll) >= total(against);
    table.say(table.passed ? "hit" : "miss", { sum: roll, against, tone: table.passed ? "good" : "bad" });
  }
  if (table.passed) dealDamage(table, target, shot, damageDie);
}

/** A standard attack: 1d6 + the spend against the Hit Threshold. An unconscious target needs no roll. */
function shoot(table: Table, aim: Aim, target: Fighter | undefined, intent: Intent): void {
  const { attacker, weapon, cost } = aim;
  if (target?.unconscious && intent.spend !== 0) refuse("helplessNeedsNoSpend", { name: target.name });
  const modifiers = takeModifiers(table, attacker, intent.modifier);
  const shot = { ...aim.shot, damage: [...aim.shot.damage, ...modifiers.damage] };
  const hindrance = [...attackPenalties(attacker, table.settings), ...modifiers.difficulty];
  const spent = pay(table, attacker, weapon.ability, intent.spend, cost);

  const face = target?.unconscious ? 0 : table.roll("test");
  const roll = sum(term("rolled", face), spent);
  const attempt = { shot, roll, penalties: hindrance, damageDie: table.peek("damage") };
  if (face === 1 && weapon.firearm && isUntrained(attacker, weapon.ability)) {
    table.say("mishap", { who: attacker.id, tone: "bad" });
    table.passed = false;
    table.ask(attacker, { kind: "victim", shot, damageDie: attempt.damageDie });
  } else if (target) {
    strike(table, target, attempt);
  } else {
    table.say("untargeted", { sum: roll });
    const ownCover = shot.cover !== undefined && intent.cover === undefined;
    table.ask(attacker, { kind: "target", ...attempt, ...(ownCover && { ownCover }) });
  }
}

function announce(table: Table, { attacker, weapon, cost, shot }: Aim, intent: Intent): void {
  // With no target and no cover stated, the cover is not known yet.
  const cover = (intent.target ?? intent.cover) && shot.cover;
  const plainly = shot.range === "pointBlank" ? "striking" : "reaching";
  table.say(intent.asClub ? "clubbing" : shot.oneGun ? "oneGun" : cover ? "shooting" : plainly, {
    values: { weapon: weapon.name, band: shot.range, ...(cover && { cover }) },
  });
  const ability = table.abilityName(attacker, weapon.ability);
  if (cost) table.say("rangeCost", { values: { cost, ability } });
  if (isUntrained(attacker, weapon.ability))
    table.say("untrained", { values: { ability }, secret: secretOf(attacker) });
}

function diceFor({ actor, target }: Intent, table: Table): DieName[] {
  return target && isFaced(table.fighter(actor), table.fighter(target), table.settings)
    ? []
    : ["test", "damage"];
}

export const attack = play(entries, diceFor, (intent, table) => {
  const attacker = table.actor(intent.actor);
  const target = intent.target ? table.fighter(intent.target) : undefined;
  if (!target && table.settings.playerFacing && attacker.side === "creature") refuse("needsTarget");
  const aim = takeAim(intent, attacker, target);
  table.title = { key: target ? "attack" : "attackNobody", who: attacker.id, whom: target?.id };
  announce(table, aim, intent);

  if (target && isFaced(attacker, target, table.settings)) threaten(table, aim, target, intent);
  else shoot(table, aim, target, intent);
});

/** A target named after the roll meets the same dice. */
export const chooseTarget = play({ ...answer, target: id }, [], (intent, table) => {
  const attacker = table.actor(intent.actor);
  const attempt = table.take(attacker, "target", intent.prompt);
  const target = table.fighter(intent.target);
  requireTarget(attacker, target);
  table.title = { key: "attack", who: attacker.id, whom: target.id };
  table.say("targeted", { who: target.id });
  const shot = attempt.ownCover ? { ...attempt.shot, cover: target.cover } : attempt.shot;
  strike(table, target, { ...attempt, shot });
});

/** A mishap does the damage of the intended shot, never tripled. */
export const chooseVictim = play({ ...answer, victim: id, drawn: yesOrNo }, [], (intent, table) => {
  table.requireGM();
  const shooter = table.actor(intent.actor);
  const { shot, damageDie } = table.take(shooter, "victim", intent.prompt);
  const victim = table.fighter(intent.victim);
  requireAlive(victim);
  table.title = { key: "mishap", who: shooter.id };
  table.say(intent.drawn ? "victimDrawn" : "victim", { who: victim.id, tone: "bad" });
  dealDamage(table, victim, { ...shot, oneGun: false }, damageDie);
});
