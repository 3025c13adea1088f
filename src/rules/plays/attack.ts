import * as v from "valibot";
import { damageModifier, dealDamage } from "../damage";
import { attackPenalties, hitThreshold, penalties } from "../difficulty";
import { BASE_ATTACK_DIFFICULTY, hidesDifficulty, isFaced, quickBonus } from "../facing";
import { COVERS, type Fighter, isUntrained, poolOf, secretOf } from "../fighter";
import type { Shot, TargetChoice } from "../prompts";
import { refuse } from "../refusal";
import { pay } from "../spending";
import { GM_ONLY, keptSecret, negated, sum, term, total } from "../sum";
import type { DieName, Table } from "../table";
import { modifierTerms, requireAlive, requireFit, requireTarget, takeModifiers } from "../testing";
import { armorKind, asHeavyClub, BANDS, swingsAsClub, usualBand, type Weapon } from "../weapons";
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

/** An attack that the rules allow, before any point is paid. */
interface Aim {
  attacker: Fighter;
  weapon: Weapon;
  cost: number;
  shot: Shot;
}

export function heldWeapon(fighter: Fighter, weapon: string): Weapon {
  return fighter.weapons.find((each) => each.id === weapon) ?? refuse("weaponGone", { name: fighter.name });
}

export function useAmmo(weapon: Weapon): void {
  if (weapon.ammo === 0) refuse("noAmmo", { weapon: weapon.name });
  if (weapon.ammo !== null) weapon.ammo -= 1;
}

function takeAim(intent: Intent, attacker: Fighter, target?: Fighter): Aim {
  requireFit(attacker);
  if (target) requireTarget(attacker, target);
  const held = heldWeapon(attacker, intent.weapon);
  if (intent.asClub && !swingsAsClub(held)) refuse("notAClub", { weapon: held.name });
  const weapon = intent.asClub ? asHeavyClub(held) : held;

  const range = intent.range ?? usualBand(weapon);
  const { cost } = weapon.bands[range] ?? refuse("outOfRange", { weapon: weapon.name, band: range });
  if (intent.oneGun && range === "pointBlank") refuse("oneGunTooClose");
  useAmmo(weapon);

  const { oneGun, moving } = intent;
  const cover = weapon.coverCounts && !oneGun ? (intent.cover ?? target?.cover ?? "partial") : undefined;
  const damage = damageModifier(attacker, weapon, range);
  const shot = { weapon: weapon.name, range, against: armorKind(weapon), damage, cover, oneGun, moving };
  return { attacker, weapon, cost, shot };
}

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
    table.ask(attacker, { kind: "target", ...attempt });
  }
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
  const { weapon, shot, cost } = aim;

  table.title = { key: target ? "attack" : "attackNobody", who: attacker.id, whom: target?.id };
  const values = { weapon: weapon.name, band: shot.range, ...(shot.cover && { cover: shot.cover }) };
  table.say(intent.asClub ? "clubbing" : shot.oneGun ? "oneGun" : shot.cover ? "shooting" : "striking", {
    values,
  });
  const ability = table.abilityName(attacker, weapon.ability);
  if (cost) table.say("rangeCost", { values: { cost, ability } });
  if (isUntrained(attacker, weapon.ability))
    table.say("untrained", { values: { ability }, secret: secretOf(attacker) });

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
  strike(table, target, attempt);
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
