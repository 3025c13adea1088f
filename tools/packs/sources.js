import { readdirSync } from "node:fs";
import path from "node:path";
import { UserError } from "../lib/command.js";
import { ROOT, readJson, readManifest } from "../lib/project.js";
import { equipActor } from "./equip-actor.js";
import { buildManual } from "./manual.js";

/**
 * A document as Foundry stores it. Fields that are left out take their defaults.
 * @typedef {{ _id: string, name: string, type?: string, img?: string, system?: Record<string, unknown>,
 *   items?: Source[], pages?: Source[], [field: string]: unknown }} Source
 */

/** The embedded collections that our documents have. */
export const EMBEDDED = /** @type {const} */ (["items", "pages"]);

/** V13 rejects a macro that names no author. The id need not be a user's. */
const MACRO_AUTHOR = "casefileAuthor00";

/**
 * Every compendium's documents, complete, by the pack's name. A file in packs/NAME/ holds one document or a
 * list of them; actors are completed by `equipActor`, and the manual comes from docs/.
 * @param {string} [root]
 * @returns {Record<string, Source[]>}
 */
export function readPackSources(root = ROOT) {
  const manifest = readManifest(root);
  const stats = {
    // A later build than the one running would make Foundry refuse the document.
    coreVersion: manifest.compatibility.minimum,
    systemId: manifest.id,
    systemVersion: manifest.version,
    // V14 requires the two times, though they may be null.
    createdTime: null,
    modifiedTime: null,
    lastModifiedBy: null,
  };
  const written = Object.fromEntries(
    manifest.packs.map(({ name }) => [
      name,
      name === "manual" ? [buildManual(root).entry] : readFolder(path.join(root, "packs", name)),
    ]),
  );
  return Object.fromEntries(
    manifest.packs.map(({ name, type }) => {
      const whole = written[name].map((source) => {
        if (type === "Actor") return equipActor(source, written);
        return type === "Macro" ? { ...source, author: MACRO_AUTHOR } : source;
      });
      return [name, stamp(whole, stats, `packs/${name}`)];
    }),
  );
}

/**
 * @param {string} folder
 * @returns {Source[]}
 */
function readFolder(folder) {
  const files = readdirSync(folder).filter((file) => file.endsWith(".json"));
  return files.sort().flatMap((file) => /** @type {Source | Source[]} */ (readJson(path.join(folder, file))));
}

/**
 * Adds `_stats` throughout, and checks the ids, which Foundry's compiler does not.
 * @param {Source[]} sources
 * @param {object} stats
 * @param {string} place
 * @returns {Source[]}
 */
function stamp(sources, stats, place) {
  const ids = new Set();
  return sources.map((source) => {
    if (!/^[A-Za-z0-9]{16}$/.test(source._id)) {
      throw new UserError(`${place}: "${source.name}" needs an _id of 16 letters or digits.`);
    }
    if (ids.has(source._id)) throw new UserError(`${place}: "${source.name}" repeats the _id ${source._id}.`);
    ids.add(source._id);

    /** @type {Source} */
    const stamped = { ...structuredClone(source), _stats: { ...stats } };
    for (const field of EMBEDDED) {
      if (source[field]) stamped[field] = stamp(source[field], stats, `${place}, ${source.name}`);
    }
    return stamped;
  });
}
