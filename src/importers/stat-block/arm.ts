import { abilityName, type Draft, ratingOf, remark, type WeaponDraft } from "../draft";
import { isGun, knownWeapon, missileProfile, type Sort, suitedAbility } from "../weapon-names";
import type { ListedWeapon } from "./weapon-list";

export interface StatedWeapon extends ListedWeapon {
  /** The ability that its label names. */
  ability: string | undefined;
}

/** With no telling name, a weapon is taken to suit what the foe fights with. */
function likeliestSort({ abilities }: Draft): Sort {
  const rating = (key: string): number => ratingOf(abilities, key);
  if (rating("weaponry") > rating("scuffling")) return "held";
  return rating("firearms") > 0 && rating("scuffling") === 0 ? "pistol" : "natural";
}

function sortOf(draft: Draft, { ability }: StatedWeapon, named: Sort | undefined): Sort {
  if (ability === "firearms") return isGun(named) ? named : named ? "missile" : "pistol";
  return named ?? (ability ? "natural" : likeliestSort(draft));
}

/** "Weapon: knife" and then "Damage: -1" are one weapon. */
function joinHalves(stated: StatedWeapon[]): StatedWeapon[] {
  const joined: StatedWeapon[] = [];
  for (const weapon of stated) {
    const last = joined.at(-1);
    if (last?.damage === null && (!weapon.name || weapon.name.toLowerCase() === last.name.toLowerCase()))
      last.damage = weapon.damage;
    else if (last && !last.name && weapon.damage === null) last.name = weapon.name;
    else joined.push({ ...weapon });
  }
  return joined;
}

/** Gives each weapon a kind and an ability, and says what was guessed. */
export function arm(draft: Draft, stated: StatedWeapon[]): WeaponDraft[] {
  return joinHalves(stated).map((weapon) => {
    const known = knownWeapon(weapon.name);
    const sort = sortOf(draft, weapon, known?.sort);
    const kind = isGun(sort) ? sort : sort === "missile" ? "custom" : "melee";
    // A game with one Fighting ability shoots with it too.
    const onlyFighting =
      ratingOf(draft.abilities, "firearms") === 0 && draft.abilities.some(({ name }) => name === "Fighting");
    const ability =
      weapon.ability ?? (isGun(sort) && onlyFighting ? "scuffling" : suitedAbility(sort, draft.abilities));
    const damage = weapon.damage ?? known?.damage ?? 0;
    const name = weapon.name || remark("CASEFILE.Import.UnnamedWeapon");
    if (!weapon.ability || kind !== "melee") {
      const values = {
        name,
        kind: remark(`CASEFILE.Import.AKind.${kind}`),
        ability: abilityName(draft, ability),
      };
      draft.guesses.push(
        remark(known ? "CASEFILE.Import.Guess.Weapon" : "CASEFILE.Import.Guess.StrangeWeapon", values),
      );
    }
    if (weapon.damage === null) draft.guesses.push(remark("CASEFILE.Import.Guess.Damage", { name, damage }));
    const custom = kind === "custom" ? missileProfile() : null;
    return { name: weapon.name, kind, ability, damage, custom, ammo: null, description: "" };
  });
}
