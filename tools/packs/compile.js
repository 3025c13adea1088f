import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { ROOT, readManifest } from "../lib/project.js";
import { MANUAL_IMAGES, buildManual } from "./manual.js";
import { EMBEDDED, readPackSources } from "./sources.js";

/** @typedef {import("./sources.js").Source} Source */

const COLLECTIONS = { Actor: "actors", Item: "items", JournalEntry: "journal", Macro: "macros" };

/**
 * Writes every compendium, and the manual's pictures, into a system folder.
 * @param {string} folder
 * @returns {Promise<void>}
 */
export async function compilePacks(folder) {
  const sources = readPackSources();
  // Foundry's compiler reads one file a document.
  const scratch = mkdtempSync(path.join(os.tmpdir(), "casefile-packs-"));
  try {
    for (const pack of readManifest().packs) {
      const files = path.join(scratch, pack.name);
      mkdirSync(files);
      sources[pack.name].forEach((source, index) => {
        const keyed = withKeys(source, COLLECTIONS[pack.type], source._id);
        writeFileSync(path.join(files, `${index}.json`), JSON.stringify(keyed));
      });
      const database = path.join(folder, pack.path);
      await compilePack(files, database);
      for (const litter of ["LOCK", "LOG"]) rmSync(path.join(database, litter), { force: true });
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
  copyManualImages(folder);
}

/**
 * The compiler skips a document that has no `_key`, without a word.
 * @param {Source} source
 * @param {string} collection
 * @param {string} id
 * @returns {Source}
 */
function withKeys(source, collection, id) {
  /** @type {Source} */
  const keyed = { ...source, _key: `!${collection}!${id}` };
  for (const field of EMBEDDED) {
    keyed[field] &&= keyed[field].map((child) =>
      withKeys(child, `${collection}.${field}`, `${id}.${child._id}`),
    );
  }
  return keyed;
}

/** @param {string} folder */
function copyManualImages(folder) {
  for (const name of buildManual().images) {
    const picture = path.join(ROOT, "docs/images", name);
    if (existsSync(picture)) cpSync(picture, path.join(folder, MANUAL_IMAGES, name));
    // The pictures are taken from a build, so a build must be possible without them.
    else console.warn(`The manual shows docs/images/${name}, which is missing. Run npm run screenshots.`);
  }
}
