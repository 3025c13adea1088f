import { healthName, setting } from "../foundry/settings";
import { t } from "../foundry/text";
import { ABILITY_KINDS, REFRESH_RULES } from "../rules/abilities";
import { type Ability, COVERS, type Fighter, type State } from "../rules/fighter";
import { type ArmorKind, unarmed, type Weapon } from "../rules/weapons";
import { CreatureModel, type FighterModel } from "./actor";
import { oneOf } from "./fields";
import { AbilityModel, ArmorModel, WeaponModel } from "./items";

/** The little that is needed of an item, so that this layer need not know the document classes. */
interface Held {
  id: string | null;
  name: string;
  img: string | null;
  sort: number;
  system: object;
  _source: { flags: object; effects: object[] };
}

function readAbility({ id, name }: Held, system: AbilityModel): Ability {
  return {
    id: id ?? "",
    name,
    key: system.key,
    kind: oneOf(ABILITY_KINDS, system.kind, "general"),
    refresh: oneOf(REFRESH_RULES, system.refresh, "never"),
    rating: system.rating,
    pool: system._source.pool,
  };
}

function readWeapon({ id, name, img, _source }: Held, system: WeaponModel): Weapon {
  const { flags, effects } = _source;
  return {
    id: id ?? "",
    name,
    kind: system.knownKind,
    ability: system.ability,
    damage: system.damage,
    ammo: system.tracksAmmo ? system._source.ammo.value : null,
    // Shots left are a value of their own in a record, and the stamp is no part of the weapon.
    source: {
      name,
      img,
      flags,
      effects: effects.map((effect) => ({ ...effect, _stats: undefined })),
      system: {
        ...system._source,
        stamp: "",
        ...(system.tracksAmmo && { ammo: { max: system._source.ammo.max } }),
      },
    },
    ...system.profile,
  };
}

function readState(stored: State): State {
  const { staggered, unconscious, stabilised, surprised, fled, discharged, hospitalDays, armorUsed } = stored;
  const { firstAidLimit, sceneLoss, sceneWorst, nextRoll } = stored;
  return {
    staggered,
    unconscious,
    stabilised,
    surprised,
    fled,
    discharged,
    hospitalDays,
    armorUsed,
    firstAidLimit,
    sceneLoss,
    sceneWorst,
    nextRoll,
  };
}

/**
 * An actor as the rules see it. Whatever an action may write is read as stored, and everything else with
 * Active Effects applied, so that an effect's share never creeps into the stored value.
 */
export function readFighter(
  identity: Pick<Fighter, "id" | "name" | "round">,
  system: FighterModel,
  items: Iterable<Held>,
): Fighter {
  const stored = system._source;
  const creature = system instanceof CreatureModel ? system : undefined;
  const abilities: Ability[] = [];
  const weapons: Weapon[] = [];
  const worn: ArmorModel[] = [];
  for (const item of [...items].sort((a, b) => a.sort - b.sort)) {
    if (item.system instanceof AbilityModel) abilities.push(readAbility(item, item.system));
    else if (item.system instanceof WeaponModel) weapons.push(readWeapon(item, item.system));
    else if (item.system instanceof ArmorModel && item.system.worn) worn.push(item.system);
  }
  const armor = (kind: ArmorKind): number =>
    Math.max(0, system.armor[kind] + Math.max(0, ...worn.map((each) => each[kind])));

  return {
    side: creature ? "creature" : "investigator",
    health: { name: healthName(), pool: stored.health.value, rating: system.health.max },
    stability: {
      name: t("CASEFILE.Ability.stability"),
      pool: stored.stability.value,
      rating: setting("stability") ? stored.stability.max : 0,
    },
    abilities,
    weapons: [...weapons, unarmed(t("CASEFILE.Unarmed"))],
    prompts: [...stored.prompts].sort((a, b) => a.order - b.order),
    statedHitThreshold: system.hitThreshold.stated,
    hitThresholdBonus: system.hitThreshold.bonus,
    armor: { firearms: armor("firearms"), melee: armor("melee") },
    halves: { ...system.halves },
    cover: oneOf(COVERS, system.cover, "partial"),
    minor: creature?.minor ?? false,
    unfamiliar: creature?.unfamiliar ?? false,
    alertness: creature?.alertness ?? 0,
    stealth: creature?.stealth ?? 0,
    stabilityLoss: creature?.stabilityLoss ?? 0,
    // Spreads come last: older V8 builds an object that opens with one several times more slowly.
    ...identity,
    ...readState(stored),
  };
}
