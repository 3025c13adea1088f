import * as v from "valibot";
import { type Fighter, isVital, poolOf, secretOf } from "../fighter";
import { refuse } from "../refusal";
import { loseHealth, losePoints, pay } from "../spending";
import { mindOf, tracksStability } from "../stability";
import { sum, term, total } from "../sum";
import { requireAble, requireAlive } from "../testing";
import { conditionOf, HEALTH_AT, isAtLeast, setHealth } from "../wounds";
import { count, id, ids, play, reason, whole, yesOrNo } from "./play";

const POINTS_TO_STABILISE = 2;
const RESTORED_A_POINT = 2;

const entries = { actor: id, target: id, spend: v.optional(v.number(), 1) };

export function isBleeding(fighter: Fighter): boolean {
  return conditionOf(fighter) === "seriouslyWounded" && !fighter.stabilised;
}

export const firstAid = play(entries, [], (intent, table) => {
  const [medic, patient] = [table.actor(intent.actor), table.fighter(intent.target)];
  const { name, health } = patient;
  requireAble(medic);
  requireAlive(patient);
  pay(table, medic, "medic", intent.spend);
  if (intent.spend === 0) refuse("spendSomething");
  table.title = { key: medic === patient ? "firstAidSelf" : "firstAid", who: medic.id, whom: patient.id };

  if (isAtLeast(patient, "seriouslyWounded")) {
    if (patient.stabilised) refuse("alreadyStabilised", { name });
    if (intent.spend < POINTS_TO_STABILISE) refuse("stabilisingCosts", { name, points: POINTS_TO_STABILISE });
    patient.stabilised = true;
    return table.say("stabilised", { who: patient.id, tone: "good" });
  }

  const limit = patient.firstAidLimit ?? health.rating;
  if (health.pool >= limit) refuse("nothingToTreat", { name });
  const each = medic === patient ? 1 : RESTORED_A_POINT;
  const restored = intent.spend * each;
  table.say("restores", { values: { points: intent.spend, each, restored, name: health.name } });
  if (health.pool + restored > limit)
    table.say("treatmentLimit", { values: { limit }, secret: secretOf(patient) });
  setHealth(patient, Math.min(limit, health.pool + restored), table.settings);
});

export const shrink = play(entries, [], (intent, table) => {
  const [counsellor, patient] = [table.actor(intent.actor), table.fighter(intent.target)];
  const { name, stability } = patient;
  requireAble(counsellor);
  requireAlive(patient);
  if (counsellor === patient) refuse("shrinkSelf", { name });
  if (!tracksStability(patient)) refuse("noStability", { name });
  if (mindOf(patient) === "insane") refuse("incurable", { name });
  if (stability.pool >= stability.rating) refuse("nothingToRestore", { name });
  pay(table, counsellor, "shrink", intent.spend);
  if (intent.spend === 0) refuse("spendSomething");

  table.title = { key: "shrink", who: counsellor.id, whom: patient.id };
  const restored = intent.spend * RESTORED_A_POINT;
  table.say("restores", {
    values: { points: intent.spend, each: RESTORED_A_POINT, restored, name: stability.name },
  });
  stability.pool = Math.min(stability.rating, stability.pool + restored);
});

/** The GM can wake anyone. */
export const wake = play({ actor: id }, [], (intent, table) => {
  table.requireGM();
  const fighter = table.actor(intent.actor);
  requireAlive(fighter);
  if (!fighter.unconscious) refuse("awake", { name: fighter.name });
  fighter.unconscious = false;
  table.title = { key: "wake", who: fighter.id };
});

/** The Seriously Wounded lose 1 Health each half hour until stabilised. */
export const bleed = play(
  { actor: id, halfHours: v.optional(v.pipe(count, v.minValue(1)), 1) },
  [],
  (intent, table) => {
    const fighter = table.actor(intent.actor);
    if (!isBleeding(fighter)) refuse("notBleeding", { name: fighter.name });
    table.title = { key: "bleed", who: fighter.id, values: { minutes: intent.halfHours * 30 } };
    loseHealth(table, fighter, Math.min(intent.halfHours, fighter.health.pool - HEALTH_AT.dead));
  },
);

const hazardEntries = { actors: ids, damage: whole, rolled: yesOrNo, pool: v.optional(id, "health"), reason };

/** A fixed amount, or 1d6 + a modifier, with no attacker and so no armor. */
export const hazard = play(
  hazardEntries,
  ({ rolled }) => (rolled ? ["damage"] : []),
  (intent, table) => {
    const victims = intent.actors.map((each) => table.actor(each));
    if (!victims.length) refuse("nobodyChosen");
    if (!intent.rolled && intent.damage < 1) refuse("noDamage");
    victims.forEach(requireAlive);

    table.title = { key: intent.reason ? "namedHazard" : "hazard", values: { reason: intent.reason } };
    const fixed = term("fixed", intent.damage);
    const terms = intent.rolled ? sum(term("rolled", table.roll("damage")), fixed) : undefined;
    const damage = Math.max(0, total(terms ?? [fixed]));
    table.say("damage", { values: { damage }, sum: terms });
    for (const victim of victims) {
      if (intent.pool === "stability" && !tracksStability(victim))
        refuse("noStability", { name: victim.name });
      const lost = isVital(intent.pool) ? damage : Math.min(damage, poolOf(victim, intent.pool).pool);
      losePoints(table, victim, intent.pool, lost);
    }
  },
);
