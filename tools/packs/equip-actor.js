import { UserError } from "../lib/command.js";

/**
 * @typedef {import("./sources.js").Source} Source
 *
 * @typedef {object} Shorthand What an actor's file gives in place of copies of other packs' items.
 * @property {Record<string, number>} [ratings] By ability key. Each pool starts full.
 * @property {Record<string, string[]>} [specialities] By ability key.
 * @property {string[]} [carries] Weapons and armor, by name.
 */

/** Values of Foundry's `CONST`, which does not exist at build time. */
const DISPOSITION = { hostile: -1, friendly: 1 };
const SHOWN = { onOwnerHover: 20, onHover: 30, toOwner: 40, always: 50 };
const SORT_STEP = 100_000;

/**
 * Turns an actor's file into a whole actor. An investigator gets every starter ability, and a creature only
 * those that it has a rating in.
 * @param {Source & Shorthand} source
 * @param {Record<string, Source[]>} packs
 * @returns {Source}
 */
export function equipActor({ ratings = {}, specialities = {}, carries = [], items = [], ...actor }, packs) {
  /** @type {(wanted: string, names: string[], nameOf: (item: Source) => unknown) => Source} */
  const copy = (wanted, names, nameOf) => {
    for (const name of names) {
      const item = packs[name].find((candidate) => nameOf(candidate) === wanted);
      if (item) return item;
    }
    throw new UserError(`${actor.name} has "${wanted}", which is not in packs/${names.join(" or packs/")}.`);
  };
  const keyOf = (/** @type {Source} */ item) => String(item.system?.key);

  const isInvestigator = actor.type === "investigator";
  const starters = isInvestigator ? packs.abilities.map(keyOf) : [];
  const keys = new Set([...starters, ...Object.keys(ratings), ...Object.keys(specialities)]);
  const abilities = [...keys].map((key) => {
    const ability = copy(key, ["abilities", "more-abilities"], keyOf);
    const rating = ratings[key] ?? 0;
    return {
      ...ability,
      system: { ...ability.system, rating, pool: rating, specialities: specialities[key] ?? [] },
    };
  });
  abilities.sort((a, b) => a.name.localeCompare(b.name, "en"));
  const carried = carries.map((name) => copy(name, ["weapons", "armor"], (item) => item.name));

  return {
    ...actor,
    items: [...items, ...carried, ...abilities].map((item, index) => ({
      ...item,
      sort: (index + 1) * SORT_STEP,
    })),
    prototypeToken: {
      name: actor.name,
      texture: { src: actor.img },
      actorLink: isInvestigator,
      lockRotation: true,
      sight: { enabled: isInvestigator },
      disposition: isInvestigator ? DISPOSITION.friendly : DISPOSITION.hostile,
      displayName: isInvestigator ? SHOWN.onHover : SHOWN.onOwnerHover,
      displayBars: isInvestigator ? SHOWN.always : SHOWN.toOwner,
      bar1: { attribute: "health" },
      bar2: { attribute: isInvestigator ? "stability" : null },
    },
  };
}
