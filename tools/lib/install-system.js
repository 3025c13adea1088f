import { existsSync, lstatSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { cp } from "node:fs/promises";
import path from "node:path";
import { UserError } from "./command.js";
import { SYSTEM_ID, readManifest } from "./project.js";
import { replaceFolder } from "./replace-folder.js";

/**
 * Copies what links point to, so that the copy stands alone. On Node 24, `cpSync` copies the links themselves.
 * @param {string} from
 * @param {string} to
 */
const copyWhole = (from, to) => cp(from, to, { recursive: true, dereference: true });

/** @param {string} dataFolder */
function systemFolder(dataFolder) {
  return path.join(dataFolder, "Data", "systems", SYSTEM_ID);
}

/**
 * Puts a built system into Foundry's user data folder, in place of any older copy.
 * @param {string} built
 * @param {string} dataFolder
 * @returns {Promise<string>} What to tell the user.
 */
export async function installSystem(built, dataFolder) {
  if (!existsSync(path.join(built, "system.json"))) {
    throw new UserError(`${built} holds no built system. Run npm run build in the project first.`);
  }
  const target = systemFolder(dataFolder);
  try {
    refuseToDestroy(target, built);
    await replaceFolder(target, (fresh) => copyWhole(built, fresh));
  } catch (cause) {
    if (cause instanceof UserError) throw cause;
    throw new UserError(
      `Could not install into ${target}: ${/** @type {Error} */ (cause).message}\n` +
        "Any older copy is kept. Close Foundry, check that you may write there, and try again.",
      { cause },
    );
  }
  const { title, version } = readManifest(built);
  return `Installed ${title} ${version} in ${target}\nRestart Foundry, and choose it as a world's game system.`;
}

/**
 * Brings an installed copy up to date, all but its compendia: a running Foundry holds those open as databases.
 * With no copy there yet, it installs one.
 * @param {string} built
 * @param {string} dataFolder
 * @returns {Promise<void>}
 */
export async function refreshSystem(built, dataFolder) {
  const target = systemFolder(dataFolder);
  if (!existsSync(path.join(target, "packs")) || lstatSync(target).isSymbolicLink()) {
    await installSystem(built, dataFolder);
    return;
  }
  refuseToDestroy(target, built);
  for (const name of new Set([...readdirSync(target), ...readdirSync(built)])) {
    if (name === "packs") continue;
    const [from, to] = [path.join(built, name), path.join(target, name)];
    rmSync(to, { recursive: true, force: true });
    if (existsSync(from)) await copyWhole(from, to);
  }
}

/**
 * Only an installed copy, or a link, may be replaced. People do clone a system straight into Foundry's folder.
 * @param {string} target
 * @param {string} built
 */
function refuseToDestroy(target, built) {
  const found = lstatSync(target, { throwIfNoEntry: false });
  if (!found || found.isSymbolicLink()) return;
  if (!found.isDirectory()) throw new UserError(`${target} is a file. Move it away, and try again.`);
  const holdsThisBuild = (realpathSync(built) + path.sep).startsWith(realpathSync(target) + path.sep);
  if (holdsThisBuild || [".git", "src"].some((name) => existsSync(path.join(target, name)))) {
    throw new UserError(
      `${target} holds the project's source, which installing would delete. Move it out of Foundry's folder, and try again.`,
    );
  }
}
