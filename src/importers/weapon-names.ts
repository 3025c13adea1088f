import type { Profile } from "../rules/weapons";
import { type AbilityDraft, ratingOf } from "./draft";

/** What a name says that a weapon is. A missile reaches beyond point-blank and is no firearm. */
export type Sort = "natural" | "held" | "missile" | "pistol" | "rifle" | "shotgun";

/** Each list with the damage modifier that such a weapon usually has. */
const WORDS: [Sort, number, string][] = [
  ["natural", -2, "fist punch kick headbutt unarmed slap grapple brawl hand elbow"],
  ["natural", -1, "knuckle knuckleduster"],
  [
    "natural",
    0,
    "claw bite fang teeth tooth jaw talon beak horn tusk gore trample hoof hooves tail tentacle",
  ],
  ["natural", 0, "sting stinger slam swipe maul pincer mandible pseudopod touch crush constrict paw tendril"],
  [
    "held",
    -1,
    "knife knives dagger switchblade stiletto razor scalpel shiv cosh blackjack sap whip bullwhip",
  ],
  ["held", -1, "nightstick truncheon baton cane stick bottle cleaver sickle hook spike"],
  ["held", 0, "club cudgel bat crowbar pipe wrench hammer handle staff shovel spade poker chain machete"],
  ["held", 0, "hatchet butt bayonet blade pitchfork pick pickaxe mace stake torch"],
  ["held", 1, "sword broadsword longsword sabre saber rapier cutlass katana axe ax spear halberd scythe"],
  ["held", 1, "sledgehammer chainsaw trident lance pike"],
  ["missile", 0, "bow longbow crossbow arrow sling dart blowgun javelin spit shuriken grenade harpoon"],
  ["pistol", 0, "pistol revolver handgun gun firearm sidearm derringer automatic luger glock beretta colt"],
  ["pistol", 0, "webley walther makarov blaster disruptor smg uzi submachine mp"],
  ["pistol", 1, "magnum"],
  ["rifle", 1, "rifle carbine musket winchester enfield kalashnikov ak machinegun tommy thompson sniper"],
  ["shotgun", 0, "shotgun gauge bore blunderbuss scattergun"],
];

export interface KnownWeapon {
  sort: Sort;
  damage: number;
}

const KNOWN = new Map<string, KnownWeapon>();
for (const [sort, damage, words] of WORDS) {
  for (const word of words.split(" ")) {
    KNOWN.set(word, { sort, damage }).set(word + (/(?:ch|s)$/.test(word) ? "es" : "s"), { sort, damage });
  }
}

/** Words that name a gun only when nothing else in the name says more: "Tommy gun", "Colt rifle". */
const VAGUE = new Set(["gun", "firearm", "automatic", "colt", "hand"]);

export function weaponWord(word: string): KnownWeapon | undefined {
  return KNOWN.get(word);
}

/** The last telling word decides, as it does in English: a rifle butt is a butt. */
export function knownWeapon(name: string): KnownWeapon | undefined {
  const lower = name.toLowerCase().replace("machine gun", "machinegun").replace("shot gun", "shotgun");
  const [main = ""] = lower.split(/\(| with /);
  const words = (main.match(/\p{L}+/gu) ?? []).filter((word) => weaponWord(word));
  const known = weaponWord(words.findLast((word) => !VAGUE.has(word)) ?? words.at(-1) ?? "");
  if (/\bthrow(?:n|ing)\b/.test(lower)) return { sort: "missile", damage: known?.damage ?? -1 };
  if (known && /\b(?:heavy|light)\b/.test(lower) && known.sort !== "natural" && known.sort !== "shotgun") {
    return { sort: known.sort, damage: Number(lower.includes("heavy")) - Number(known.sort === "held") };
  }
  if (!known && /\bm-?(?:1|4|14|16)\b/.test(lower)) return KNOWN.get("rifle");
  return known ?? (/\bm1911|(?:^|\s)\.\d\d|\d ?mm\b/.test(lower) ? KNOWN.get("pistol") : undefined);
}

export function isGun(sort: Sort | undefined): sort is "pistol" | "rifle" | "shotgun" {
  return sort === "pistol" || sort === "rifle" || sort === "shotgun";
}

export function missileProfile(): Profile {
  const reach = { damage: 0, cost: 0 };
  return { bands: { pointBlank: reach, close: reach, near: reach }, coverCounts: true, firearm: false };
}

const SUITED: Record<"natural" | "held" | "missile", [string, ...string[]]> = {
  natural: ["scuffling"],
  // Many games have no Weaponry, and fight with a knife on Scuffling.
  held: ["weaponry", "scuffling"],
  missile: ["firearms", "weaponry", "athletics", "scuffling"],
};

/** The first suitable ability that the fighter is trained in. */
export function suitedAbility(sort: Sort, abilities: AbilityDraft[]): string {
  if (isGun(sort)) return "firearms";
  return SUITED[sort].find((key) => ratingOf(abilities, key) > 0) ?? SUITED[sort][0];
}
