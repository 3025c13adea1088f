// Each function draws one step for the model's present state: mostly a legal one, now and then one to be refused.
import { ABILITIES, canFight, isConscious, isDead, UNARMED } from "./model-fighter.js";
import { REACH } from "./model-steps.js";

const BANDS = Object.keys(REACH.rifle);

const namesOf = (model, suits) =>
  Object.keys(model.fighters).filter((name) => suits(model.fighters[name], name));

/** Usually someone who suits; sometimes, or when nobody does, anyone allowed. */
function someone(random, model, suits, allowed = () => true) {
  const suited = namesOf(model, (fighter, name) => allowed(fighter, name) && suits(fighter));
  return random.pick(suited.length > 0 && random.chance(0.9) ? suited : namesOf(model, allowed));
}

function drawSpend(random, most) {
  if (random.chance(0.07)) return random.pick([most + 1, most + 1, most, -1, 0.5]);
  return random.chance(0.4) ? 0 : random.between(0, Math.max(0, Math.min(most, 4)));
}

function attack(random, model) {
  const side = random.chance(model.settings.playerFacing ? 0.65 : 0.5) ? "creature" : "investigator";
  const by = someone(random, model, (fighter) => canFight(fighter) && fighter.type === side);
  const attacker = model.fighters[by];
  const isFoe = (fighter) => fighter.type !== attacker.type && !isDead(fighter);
  const isFallenFoe = (fighter) => isFoe(fighter) && !isConscious(fighter);
  const suits = namesOf(model, isFallenFoe).length > 0 && random.chance(0.6) ? isFallenFoe : isFoe;
  const at = someone(random, model, suits, (_, name) => name !== by);
  const held = Object.keys(attacker.weapons);
  const weapon = random.pick(["unarmed", ...(random.chance(0.03) ? model.weaponNames : [...held, ...held])]);
  const { kind, ability } = attacker.weapons[weapon] ?? UNARMED;
  const step = { by, at, weapon, roll: random.chance(0.1) ? 1 : random.die(), damageRoll: random.die() };

  const { playerFacing, attackDifficulty } = model.settings;
  const isFacing = playerFacing && attacker.type === "creature" && model.fighters[at].type === "investigator";
  const maySpend = isFacing ? attackDifficulty === "spend" : isConscious(model.fighters[at]);
  if (random.chance(maySpend ? 0.8 : 0.35)) step.spend = drawSpend(random, attacker.pools[ability]);
  if (random.chance(0.75)) step.range = random.pick(random.chance(0.9) ? Object.keys(REACH[kind]) : BANDS);
  if (random.chance(0.5)) step.cover = random.pick(["exposed", "partial", "full"]);
  if (random.chance(kind === "melee" ? 0.03 : 0.18)) step.oneGun = true;
  if (random.chance(step.oneGun ? 0.6 : 0.1)) step.moving = true;
  if (kind !== "melee") {
    step.victim = random.pick(
      namesOf(model, (it, name) => it.type === attacker.type && name !== at && !isDead(it)),
    );
  }
  return step;
}

function healthTest(random, model) {
  const by = someone(random, model, (fighter) => fighter.openAttacks.length > 0);
  const fighter = model.fighters[by];
  const spend = random.chance(0.6) ? drawSpend(random, fighter.health + 11) : undefined;
  return { by, spend, roll: random.die(), useArmor: random.chance(0.6) };
}

function consciousness(random, model) {
  const by = someone(random, model, (fighter) => fighter.owes);
  return { by, strain: drawSpend(random, model.fighters[by].health + 11), roll: random.die() };
}

const pistolsOf = (fighter) =>
  Object.keys(fighter.weapons).filter((name) => fighter.weapons[name].kind === "pistol");
const isGunman = (fighter) => pistolsOf(fighter).length > 0;

function wrestle(random, model) {
  const at = someone(random, model, canFight, isGunman);
  const by = someone(random, model, canFight, (_, name) => name !== at);
  const weapon = random.pick(random.chance(0.85) ? pistolsOf(model.fighters[at]) : model.weaponNames);
  const left = [by, at].map((name) => model.fighters[name].pools.scuffling);
  const turns = Array.from({ length: 6 }, (_, turn) => {
    const spend = drawSpend(random, left[turn % 2]);
    left[turn % 2] -= spend;
    return { spend, roll: random.between(2, 6) };
  });
  // The last turn fails, so that every contest ends.
  turns.push({ spend: 0, roll: 1 });
  return { by, at, weapon, turns, damageRoll: random.chance(0.7) ? random.die() : undefined };
}

function startFight(random, model) {
  const everyone = random.shuffle(Object.keys(model.fighters));
  const names = random.chance(0.8) ? everyone : everyone.slice(0, 2);
  return {
    using: Object.fromEntries(
      names.map((name) => [name, random.pick(["scuffling", "weaponry", "firearms"])]),
    ),
    aggressor: random.chance(0.7) ? random.pick(names) : undefined,
  };
}

function test(random, model) {
  const by = random.pick(namesOf(model, isConscious));
  const { pools } = model.fighters[by];
  const ability = random.pick(ABILITIES);
  const against = random.pick([undefined, random.between(2, 8)]);
  return { by, ability, against, spend: drawSpend(random, pools[ability]), roll: random.die() };
}

const isSane = (fighter) => isConscious(fighter) && fighter.pools.stability > -12;

function stabilityTest(random, model) {
  const by = random.pick(namesOf(model, isSane));
  const spend = drawSpend(random, model.fighters[by].pools.stability + 11);
  return { by, loss: random.between(1, 6), spend, roll: random.die() };
}

const isMedic = (fighter) => canFight(fighter) && fighter.pools.medic > 0;
const isPatient = (fighter) => fighter.health > -6 && fighter.health < fighter.firstAidLimit;

function firstAid(random, model) {
  const by = random.pick(namesOf(model, isMedic));
  const spend = random.between(1, model.fighters[by].pools.medic + 1);
  return { by, at: random.pick(namesOf(model, isPatient)), spend };
}

const DRAW = {
  attack,
  healthTest,
  consciousness,
  wrestle,
  startFight,
  test,
  stabilityTest,
  firstAid,
  rest: (random, model) => ({ by: someone(random, model, (fighter) => fighter.staggered) }),
  endFight: () => ({}),
  undo: () => ({}),
};

/** The next step, without its expectations. */
export function drawStep(random, model, previous) {
  const anyone = (suits) => Number(namesOf(model, suits).length > 0);
  const kind = random.weighted({
    attack: anyone(canFight) ? 50 : 5,
    healthTest: 1 + 40 * anyone((fighter) => fighter.openAttacks.length > 0),
    consciousness: 1 + 25 * anyone((fighter) => fighter.owes),
    wrestle: 6 * anyone(isGunman),
    startFight: model.inFight ? 0.3 : previous ? 4 : 80,
    endFight: model.inFight ? 4 : 0.5,
    rest: 0.5 + 5 * anyone((fighter) => fighter.staggered),
    test: 2 * anyone(isConscious),
    stabilityTest: 2 * anyone(isSane),
    firstAid: 3 * anyone(isMedic) * anyone(isPatient),
    undo: previous?.do === "undo" ? 30 : 10,
  });
  return { do: kind, ...DRAW[kind](random, model) };
}
