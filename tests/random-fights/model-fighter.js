// One fighter of the reference model: a second, plain reading of the rules that shares no code with src/.

export const ABILITIES = ["athletics", "scuffling", "weaponry", "firearms", "medic"];
export const LADDER = ["unharmed", "staggered", "hurt", "seriouslyWounded", "dead"];
export const UNARMED = { kind: "melee", ability: "scuffling", damage: -2 };

const pair = (value) => (Array.isArray(value) ? value : [value, value]);

/** The model's state for an actor as a scenario file describes it. */
export function newFighter(actor) {
  const [health] = pair(actor.health);
  const pools = {};
  const ratings = {};
  for (const key of ABILITIES) [pools[key], ratings[key]] = pair(actor.abilities[key] ?? 0);
  if ("stability" in actor.abilities) [pools.stability] = pair(actor.abilities.stability);
  const armor = actor.armor ?? 0;
  return {
    type: actor.type,
    health,
    firstAidLimit: health,
    pools,
    ratings,
    hitThreshold: actor.hitThreshold ?? (ratings.athletics >= 8 ? 4 : 3),
    armor:
      typeof armor === "number" ? { firearms: armor, melee: armor } : { firearms: 0, melee: 0, ...armor },
    halves: actor.halves,
    minor: actor.minor ?? false,
    weapons: { ...actor.weapons },
    staggered: false,
    knockedOut: false,
    owes: false,
    armorUsed: 0,
    openAttacks: [],
  };
}

export function condition({ health, staggered }) {
  if (health <= -12) return "dead";
  if (health <= -6) return "seriouslyWounded";
  if (health <= 0) return "hurt";
  return staggered ? "staggered" : "unharmed";
}

export const isDead = (fighter) => fighter.health <= -12;
export const isShaken = (fighter) => fighter.pools.stability <= 0;
export const isConscious = (fighter) =>
  !isDead(fighter) && !fighter.knockedOut && !(fighter.minor && fighter.health <= 0);
export const canFight = (fighter) => isConscious(fighter) && fighter.health > -6;
export const penalties = (fighter) => Number(fighter.health <= 0) + Number(isShaken(fighter));
export const damageKind = (weapon) => (weapon.kind === "melee" ? "melee" : "firearms");

/** Everything about a fighter that a scenario's `expect` can state and a step can change. */
export function expectation(fighter, weaponNames) {
  return {
    health: fighter.health,
    condition: condition(fighter),
    conscious: isConscious(fighter),
    owesConsciousness: fighter.owes,
    armorUsed: fighter.armorUsed,
    ...fighter.pools,
    weapons: Object.fromEntries(weaponNames.map((name) => [name, fighter.weapons[name]?.damage ?? null])),
  };
}
