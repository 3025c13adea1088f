import { ARMOR_KINDS, type ArmorKind } from "../../rules/weapons";
import { wordSet } from "./tokens";

const KIND_WORDS: Record<ArmorKind, Set<string>> = {
  firearms: wordSet(
    "shooting sh firearms firearm bullets bullet guns gun pistols rifles gunfire gunshots ballistic ranged projectiles missiles",
  ),
  melee: wordSet(
    "scuffling sc melee weaponry fighting hand unarmed blades blade knives cutting stabbing blunt fists clubs edged close",
  ),
};
export const EVERYTHING = wordSet("any all everything physical attacks damage weapons both");
export const OTHERS = wordSet("other others otherwise else rest");
export const AGAINST = wordSet("vs versus against v from");
export const EXCEPT = wordSet("except not excluding save non useless ineffective");
export const HALF = wordSet("half halves halve halved ½");
export const CONNECTING = wordSet("and or to point points pt pts only armor armour of");

/** In "bullets do 1 point" and "heals 2 a round" the number is not armor. */
export const OTHER_RULE = wordSet(
  "do does deal deals inflict inflicts take takes suffers regenerates heals recovers health round rounds hit",
);
export const PROTECTS = wordSet(
  "less fewer reduce reduces reduced subtract subtracts absorbs stops blocks soaks ignores armor armour",
);

export const kindOf = (key: string): ArmorKind | undefined =>
  ARMOR_KINDS.find((kind) => KIND_WORDS[kind].has(key));
export function isKnown(key: string): boolean {
  return (
    kindOf(key) !== undefined || [EVERYTHING, OTHERS, AGAINST, CONNECTING].some((words) => words.has(key))
  );
}
