export const BANDS = ["pointBlank", "close", "near", "long", "extreme"] as const;
export type Band = (typeof BANDS)[number];

export const WEAPON_KINDS = ["melee", "pistol", "rifle", "shotgun", "custom"] as const;
export type WeaponKind = (typeof WEAPON_KINDS)[number];

/** Armor and halving tell two kinds of weapon apart. */
export const ARMOR_KINDS = ["firearms", "melee"] as const;
export type ArmorKind = (typeof ARMOR_KINDS)[number];

/** What a weapon does in one band. `cost` is the price of trying, and adds nothing to the roll. */
export interface Reach {
  damage: number;
  cost: number;
}

export interface Profile {
  /** A band that is absent is out of range. */
  bands: Partial<Record<Band, Reach>>;
  coverCounts: boolean;
  firearm: boolean;
}

export interface Weapon extends Profile {
  id: string;
  name: string;
  kind: WeaponKind;
  ability: string;
  damage: number;
  /** Shots left, or null where ammunition is not tracked. */
  ammo: number | null;
  /** The stored item, which the rules never read. It travels with a weapon that changes hands. */
  source?: object;
}

const reach = (damage = 0, cost = 0): Reach => ({ damage, cost });
const gun = (bands: Profile["bands"]): Profile => ({ bands, coverCounts: true, firearm: true });

export const POINT_BLANK_DAMAGE = 2;
const STRETCH = reach(0, 2);

export const STOCK_PROFILES: Record<Exclude<WeaponKind, "custom">, Profile> = {
  melee: { bands: { pointBlank: reach() }, coverCounts: false, firearm: false },
  pistol: gun({ pointBlank: reach(POINT_BLANK_DAMAGE), close: reach(), near: reach(), long: STRETCH }),
  shotgun: gun({ pointBlank: reach(POINT_BLANK_DAMAGE + 1), close: reach(), near: reach(-1) }),
  rifle: gun({
    pointBlank: reach(POINT_BLANK_DAMAGE),
    close: reach(),
    near: reach(),
    long: reach(),
    extreme: STRETCH,
  }),
};

export const UNARMED = "unarmed";

/** Fists and kicks, which everyone has. */
export function unarmed(name: string): Weapon {
  return {
    id: UNARMED,
    name,
    kind: "melee",
    ability: "scuffling",
    damage: -2,
    ammo: null,
    ...STOCK_PROFILES.melee,
  };
}

export function swingsAsClub(weapon: Weapon): boolean {
  return weapon.kind === "rifle" || weapon.kind === "shotgun";
}

/** A long gun that its holder had no time to ready is a heavy club. */
export function asHeavyClub({ id, name }: Weapon): Weapon {
  return { ...STOCK_PROFILES.melee, id, name, kind: "melee", ability: "weaponry", damage: 0, ammo: null };
}

export function armorKind(weapon: Pick<Profile, "firearm">): ArmorKind {
  return weapon.firearm ? "firearms" : "melee";
}

/** Close for whatever reaches that far, else the weapon's nearest band. */
export function usualBand(weapon: Profile): Band {
  return weapon.bands.close ? "close" : (BANDS.find((band) => weapon.bands[band]) ?? "pointBlank");
}
