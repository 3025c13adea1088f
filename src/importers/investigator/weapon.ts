import { COMBAT_ABILITIES, keyFromName } from "../../rules/abilities";
import { type Band, POINT_BLANK_DAMAGE, type Profile, STOCK_PROFILES } from "../../rules/weapons";
import { abilityName, type Draft, ratingOf, remark, type WeaponDraft } from "../draft";
import { isGun, knownWeapon, type Sort, suitedAbility } from "../weapon-names";
import { noteHtml, type Shape } from "./shape";

const BAND_FIELDS: [Band, string, string][] = [
  ["pointBlank", "isPointBlank", "pointBlankDamage"],
  ["close", "isCloseRange", "closeRangeDamage"],
  ["near", "isNearRange", "nearRangeDamage"],
  ["long", "isLongRange", "longRangeDamage"],
];

/** The bands that a weapon reaches, with what each adds. */
type Extras = Map<Band, number>;

/** A new weapon there starts with a gun's ranges, so a telling name outranks them. */
function sortOf(named: Sort | undefined, extras: Extras, ability: string, usesAmmo: boolean): Sort {
  const ranged = [...extras.keys()].some((band) => band !== "pointBlank");
  if (named === "held" && ranged && !extras.has("near") && !extras.has("long")) return "missile";
  if (named) return named;
  if (!ranged) return ability === "scuffling" ? "natural" : "held";
  if (ability !== "firearms" && !usesAmmo) return "missile";
  return extras.has("long") ? "rifle" : "pistol";
}

function fitsStock(sort: "pistol" | "rifle" | "shotgun", extras: Extras): boolean {
  if ([...extras.values()].every((extra) => extra === 0)) return true;
  return [...extras].every(([band, extra]) => {
    const stock = STOCK_PROFILES[sort].bands[band]?.damage;
    return extra === stock || (band === "pointBlank" && extra + POINT_BLANK_DAMAGE === stock);
  });
}

function customProfile(extras: Extras, firearm: boolean): Profile {
  // Some guns store the point-blank bonus and some leave it to the table. It counts once.
  const bonus = (band: Band, extra: number): number =>
    firearm && band === "pointBlank" && extra < POINT_BLANK_DAMAGE ? POINT_BLANK_DAMAGE : 0;
  const bands = [...extras].map(
    ([band, extra]) => [band, { damage: extra + bonus(band, extra), cost: 0 }] as const,
  );
  return { bands: Object.fromEntries(bands), coverCounts: true, firearm };
}

/** A stated ability stands unless it is missing, or is a combat ability of the wrong sort. */
function mendAbility(draft: Draft, stated: string, sort: Sort): string {
  const combat = COMBAT_ABILITIES.some((key) => key === stated);
  const suited = suitedAbility(sort, draft.abilities);
  const trained = ratingOf(draft.abilities, stated) > 0;
  if (!combat) return trained ? stated : suited;
  if (isGun(sort) || (stated === "firearms" && sort !== "missile")) return suited;
  return ratingOf(draft.abilities, suited) > 0 && !(trained && sort === "missile") ? suited : stated;
}

export function draftWeapon(draft: Draft, item: Shape): WeaponDraft {
  const { system } = item;
  const name = item.text("name");
  const reached = BAND_FIELDS.filter(([, reaches]) => system.flag(reaches));
  const stored: Extras = new Map(reached.map(([band, , extra]) => [band, system.number(extra) ?? 0]));
  const statedName = system.text("ability");
  const stated = keyFromName(statedName);
  const named = knownWeapon(name)?.sort;
  const sort = sortOf(named, stored, stated, system.flag("usesAmmo"));
  const melee = sort === "natural" || sort === "held";

  // Some weapons keep their whole modifier in the bands.
  const shared = stored.get(melee ? "pointBlank" : "close") ?? 0;
  const rebased = (band: Band, extra: number): number =>
    band === "pointBlank" && extra < shared ? extra : extra - shared;
  const extras: Extras = new Map([...stored].map(([band, extra]) => [band, rebased(band, extra)]));
  const kind = melee ? "melee" : isGun(sort) && fitsStock(sort, extras) ? sort : "custom";
  const ability = mendAbility(draft, stated, sort);

  const shown = name || remark("CASEFILE.Import.UnnamedWeapon");
  const values = {
    name: shown,
    kind: remark(`CASEFILE.Import.AKind.${kind}`),
    ability: abilityName(draft, ability),
  };
  const rangesDiffer = melee ? stored.size > 1 : stored.size < 2;
  if (kind === "custom") draft.guesses.push(remark("CASEFILE.Import.Guess.OwnRanges", values));
  else if (!melee || rangesDiffer) draft.guesses.push(remark("CASEFILE.Import.Guess.Ranges", values));
  if (ability !== stated)
    draft.guesses.push(
      remark("CASEFILE.Import.Guess.MendedAbility", { ...values, stated: statedName || "—" }),
    );
  if (melee)
    for (const [band, , field] of reached)
      if (band !== "pointBlank" && stored.get(band))
        draft.unread.push(`${name} ${field}: ${stored.get(band)}`);

  const max = system.child("ammo").number("max") ?? 0;
  const value = system.child("ammo").number("value") ?? max;
  return {
    name,
    kind,
    ability,
    damage: (system.number("damage") ?? 0) + shared,
    custom:
      kind === "custom"
        ? customProfile(
            extras.size
              ? extras
              : new Map([
                  ["pointBlank", 0],
                  ["close", 0],
                ]),
            isGun(sort),
          )
        : null,
    ammo: !melee && system.flag("usesAmmo") && max > 0 ? { value, max } : null,
    description: noteHtml(system.get("notes")),
  };
}
