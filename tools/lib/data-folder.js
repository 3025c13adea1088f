import { existsSync, readdirSync, statSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { UserError } from "./command.js";
import { readJson } from "./project.js";

/** @typedef {{ platform: string, home: string, env: Record<string, string | undefined> }} Machine */

export const WHERE_TO_LOOK =
  'Give --data the folder that holds Data and Config. Foundry\'s configuration shows it as "User Data Path".';

/**
 * @param {Machine} machine
 * @returns {string[]}
 */
function usualFolders({ platform, home, env }) {
  if (platform === "win32")
    return [path.join(env.LOCALAPPDATA || path.join(home, "AppData/Local"), "FoundryVTT")];
  if (platform === "darwin") return [path.join(home, "Library/Application Support/FoundryVTT")];
  const parents = [env.XDG_DATA_HOME, path.join(home, ".local/share"), home, "/local"];
  return parents.flatMap((parent) => (parent ? path.join(parent, "FoundryVTT") : []));
}

/**
 * Foundry's user data folder on this machine, or null where Foundry has never run.
 * @param {Machine} [machine]
 * @returns {string | null}
 */
export function findDataFolder(
  machine = { platform: process.platform, home: os.homedir(), env: process.env },
) {
  for (const folder of usualFolders(machine)) {
    // Data that was moved leaves its old folder behind, with the new path in the options.
    const options = path.join(folder, "Config/options.json");
    const moved = existsSync(options) && dataPathIn(options);
    if (moved) {
      const fault = faultOf(path.resolve(folder, moved));
      if (fault) throw new UserError(`${options} gives the data path, but ${fault}`);
      return path.resolve(folder, moved);
    }
    if (!faultOf(folder)) return folder;
  }
  return null;
}

/**
 * Refuses, with the reason, a folder that is not Foundry's user data folder.
 * @param {string} folder
 * @returns {string} The same folder.
 */
export function checkDataFolder(folder) {
  const fault = faultOf(folder);
  if (fault) throw new UserError(fault);
  return folder;
}

/** @param {string} options */
function dataPathIn(options) {
  try {
    const dataPath = /** @type {{ dataPath?: unknown } | null} */ (readJson(options))?.dataPath;
    return typeof dataPath === "string" ? dataPath : null;
  } catch (cause) {
    throw new UserError(`${/** @type {Error} */ (cause).message}\n${WHERE_TO_LOOK}`, { cause });
  }
}

/**
 * @param {string} folder
 * @returns {string | null}
 */
function faultOf(folder) {
  if (!existsSync(folder)) return `${folder} does not exist, or cannot be reached.\n${WHERE_TO_LOOK}`;
  if (!statSync(folder).isDirectory()) return `${folder} is a file, not a folder.\n${WHERE_TO_LOOK}`;
  if (holdsData(folder)) return null;

  for (let inner = folder; inner !== path.dirname(inner); inner = path.dirname(inner)) {
    const name = path.basename(inner);
    if (["Data", "Config", "Logs"].includes(name) && holdsData(path.dirname(inner))) {
      const place =
        inner === folder ? `is Foundry's ${name} folder itself` : `is inside Foundry's ${name} folder`;
      return `${folder} ${place}. Name the folder that holds it:\n  --data "${path.dirname(inner)}"`;
    }
  }
  const isProgram = ["resources/app", "Contents/Resources/app"].some((app) =>
    existsSync(path.join(folder, app)),
  );
  const what = isProgram ? "holds a program, not Foundry's user data" : "has no Data folder in it";
  return `${folder} ${what}.\n${WHERE_TO_LOOK}`;
}

/**
 * By exact name, since on Windows and macOS any folder with a "data" in it would otherwise pass.
 * @param {string} folder
 */
function holdsData(folder) {
  try {
    return readdirSync(folder).includes("Data") && statSync(path.join(folder, "Data")).isDirectory();
  } catch (cause) {
    throw new UserError(`${folder} cannot be read: ${/** @type {Error} */ (cause).message}`, { cause });
  }
}
