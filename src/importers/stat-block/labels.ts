import { type AbilityKind, COMBAT_ABILITIES, keyFromName } from "../../rules/abilities";
import { gapAt, GLUED, keyAt, type Token } from "./tokens";

export type Stat = "hitThreshold" | "alertness" | "stealth" | "stabilityLoss";

export type Label = { short?: boolean } & (
  | { is: "ability"; name: string; key: string; kind: AbilityKind; unknown?: boolean }
  /** A section, such as "Offense:", heads a few fields of any sort. */
  | { is: "list"; kind: AbilityKind; section?: boolean }
  /** `alsoAbility` is the name of an ability that the same word may mean. */
  | { is: "stat"; stat: Stat; alsoAbility?: string }
  | { is: "weapon"; ability?: string }
  | { is: "armor" }
  | { is: "quickShock"; part: string }
  | { is: "note" }
);

const GENERAL = `Athletics, Health, Stability, Scuffling, Fighting, Hand-to-Hand, Unarmed Combat, Weaponry, Weapons,
  Melee Weapons, Firearms, Shooting, Defense, Defence, Medic, First Aid, Shrink, Psychoanalysis, Sense Trouble, Sanity,
  Aberrance, Burglary, Chronal Stability, Composure, Conceal, Disguise, Driving, Electrical Repair, Explosive Devices,
  Explosives, Filch, Fleeing, Gambling, Heavy Weapons, Hypnosis, Infiltration, Magic, Mechanical Repair, Mechanics,
  Morale, Network, Piloting, Preparedness, Riding, Shadowing, Sneaking, Sorcery, Surveillance`;

const INVESTIGATIVE = `Accounting, Anthropology, Archaeology, Architecture, Art History, Astronomy, Bargain, Biology,
  Bureaucracy, Chemistry, Cop Talk, Credit Rating, Cryptography, Evidence Collection, Flattery, Flirting, Forensics,
  Geology, History, Interrogation, Intimidation, Languages, Law, Library Use, Locksmith, Medicine, Negotiation, Occult,
  Occult Studies, Outdoorsman, Photography, Reassurance, Research, Streetwise, Theology`;

const SHORT_ABILITIES = {
  Athletics: "Ath, Athl",
  Health: "H, HP, Hlth, Hth",
  Stability: "Stab",
  Scuffling: "Sc, Scuf, Scuff",
  Fighting: "Fight",
  "Hand-to-Hand": "HtoH",
  Shooting: "Sh, Shoot",
  Firearms: "Fa, Fir",
  Weapons: "Wp, Wpn, Wpns, Weap",
};

const NOTES = `Name, Special, Specials, Special Attack, Special Attacks, Special Abilities, Special Ability, Note, Notes,
  Description, Tactics, Powers, Free Powers, Other Powers, Weakness, Weaknesses, Typical Tech, Gear, Equipment, Spells,
  Tags`;

const labels = new Map<string, Label>();
const prefixes = new Set<string>();
const list = (names: string): string[] => names.split(",").map((name) => name.trim());

/** Labels are known by their letters alone, so no spacing, hyphen or wrap within one can hide it. */
function define(names: string, label: Label, endings = ""): void {
  for (const name of list(names).flatMap((name) => list(endings).map((ending) => name + ending))) {
    const letters = name.toLowerCase().replace(/[^a-z]/g, "");
    labels.set(letters, label);
    for (let length = 1; length <= letters.length; length++) prefixes.add(letters.slice(0, length));
  }
}

export function abilityLabel(name: string, kind: AbilityKind = "general"): Label & { is: "ability" } {
  return { is: "ability", name, key: keyFromName(name), kind };
}

export function isCombat(key: string): boolean {
  return COMBAT_ABILITIES.some((combat) => combat === key);
}

export const SECTION: Label = { is: "list", kind: "general", section: true };

const MODIFIER = "Modifier, Modifiers, Modier, Mod, Bonus";
const DAMAGE =
  "Weapon, Weapons, Weapon Damage, Weapons Damage, Damage, Damage Modifier, Dmg, Attack, Attacks";

for (const name of list(GENERAL)) define(name, abilityLabel(name), ", Rating, Pool");
for (const name of list(INVESTIGATIVE)) define(name, abilityLabel(name, "investigative"));
for (const [name, short] of Object.entries(SHORT_ABILITIES))
  define(short, { ...abilityLabel(name), short: true });
define("Hit Points, Health Points, Max Health", abilityLabel("Health"));
// Some PDFs lose their ligatures, which leaves "Scuing" and "Modier".
define("Unarmed, Brawling, Scuing, Scufling", abilityLabel("Scuffling"));
define("Melee", abilityLabel("Weaponry"));
define("Abilities, General Abilities, Combat Abilities, General, Skills, General Skills", {
  is: "list",
  kind: "general",
});
define("Investigative Abilities, Investigative, Investigative Skills", { is: "list", kind: "investigative" });
define("Offense, Offence, Defenses, Defences, Misc, Miscellaneous, Modifiers", SECTION);
define("Hit Threshold, Hit Thresh, Hit Treshold, Hit Threshhold, Threshold", {
  is: "stat",
  stat: "hitThreshold",
});
define("HT", { is: "stat", stat: "hitThreshold", short: true });
define("Alertness, Awareness, Alert", { is: "stat", stat: "alertness" }, MODIFIER);
define("Alertness", { is: "stat", stat: "alertness" });
define("Awareness", { is: "stat", stat: "alertness", alsoAbility: "Awareness" });
define("Al, Alert, Aware, AM", { is: "stat", stat: "alertness", short: true });
define("Stealth", { is: "stat", stat: "stealth" }, MODIFIER);
define("Stealth", { is: "stat", stat: "stealth", alsoAbility: "Stealth" });
define("Stl, Stlth, SM", { is: "stat", stat: "stealth", short: true });
define("Stability Loss, Stab Loss", { is: "stat", stat: "stabilityLoss" }, `, ${MODIFIER}`);
define("Stability", { is: "stat", stat: "stabilityLoss" }, MODIFIER);
define("SL", { is: "stat", stat: "stabilityLoss", short: true });
define(
  "Armor, Armour, Natural Armor, Natural Armour, Body Armor, Body Armour",
  { is: "armor" },
  ", Rating, Value",
);
define("Arm", { is: "armor", short: true });
define("Weapon, Attack, Attacks, Weapon Damage, Weapons Damage, Attack Damage, Attacks Damage", {
  is: "weapon",
});
define("Damage, Dmg, Weapon Damage, Weapons Damage", { is: "weapon" }, `, ${MODIFIER}`);
define("Dmg, Dam, Atk", { is: "weapon", short: true });
define("Scuffling, Hand-to-Hand, Fighting, Natural, Unarmed", { is: "weapon", ability: "scuffling" }, DAMAGE);
define("Shooting, Firearms, Ranged", { is: "weapon", ability: "firearms" }, DAMAGE);
define("Ranged, Guns", { is: "weapon", ability: "firearms" });
define("Weaponry", { is: "weapon", ability: "weaponry" }, DAMAGE);
define("Melee", { is: "weapon" }, "Weapon, Damage, Attack, Attacks, Weapons Damage");
for (const part of list("Difficulty, Toll, Numbers")) define(part, { is: "quickShock", part });
define("Injuries, Injuries Minor and Major", { is: "quickShock", part: "Injuries" });
define(NOTES, { is: "note" });

/** The label that is the whole of a table's cell, but for punctuation. */
export function labelFilling(cell: string): Label | undefined {
  return cell.length > 40 ? undefined : labels.get(cell.toLowerCase().replace(/[^\p{L}\d]/gu, ""));
}

/** The longest label that starts here, and where it ends. */
export function labelAt(tokens: Token[], start: number): { label: Label; end: number } | undefined {
  let found: { label: Label; end: number } | undefined;
  let letters = "";
  for (let at = start; tokens[at]?.type === "word";) {
    letters += keyAt(tokens, at++);
    if (!prefixes.has(letters)) break;
    const label = labels.get(letters);
    if (label) found = { label, end: at };
    const joint = keyAt(tokens, at);
    const glued = gapAt(tokens, at) === GLUED;
    if (joint === "/" || joint === "&" || (glued && ["-", "_", "?", "\ufffd"].includes(joint))) at++;
    else if (glued && ((joint === "." && label?.short) || (joint === "," && letters === "injuries"))) at++;
  }
  return found;
}
