import { readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

/**
 * @typedef {object} PackEntry
 * @property {string} name
 * @property {string} path
 * @property {"Actor" | "Item" | "JournalEntry" | "Macro"} type
 *
 * @typedef {object} Manifest
 * @property {string} id
 * @property {string} title
 * @property {string} version
 * @property {{ minimum: string }} compatibility
 * @property {Record<string, Record<string, { htmlFields?: string[] }>>} documentTypes
 * @property {PackEntry[]} packs
 */

export const SYSTEM_ID = "gumshoe-casefile";
export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const DIST = path.join(ROOT, "dist");

/**
 * Parses a JSON file, and names it when it is broken.
 * @param {string} file
 * @returns {unknown}
 */
export function readJson(file) {
  const text = readFileSync(file, "utf8").replace(/^\uFEFF/, "");
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new SyntaxError(`${file} is not valid JSON: ${/** @type {Error} */ (cause).message}`, { cause });
  }
}

/**
 * @param {string} [folder] The project, or a built system folder.
 * @returns {Manifest}
 */
export function readManifest(folder = ROOT) {
  return /** @type {Manifest} */ (readJson(path.join(folder, "system.json")));
}
