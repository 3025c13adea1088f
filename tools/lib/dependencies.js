import { existsSync } from "node:fs";
import path from "node:path";
import { readJson } from "./project.js";

/** @typedef {{ packages: Record<string, { version?: string, optional?: boolean }> }} Lockfile */

/**
 * Whether node_modules holds what the lockfile asks for. npm writes its own record there once an install is
 * complete. Optional packages are mostly other platforms' binaries, and may be absent.
 * @param {string} root
 * @returns {boolean}
 */
export function hasDependencies(root) {
  const record = path.join(root, "node_modules/.package-lock.json");
  if (!existsSync(record)) return false;
  const installed = /** @type {Lockfile} */ (readJson(record)).packages;
  const wanted = /** @type {Lockfile} */ (readJson(path.join(root, "package-lock.json"))).packages;
  return Object.entries(wanted).every(([folder, { version, optional }]) => {
    if (folder === "" || (optional && !installed[folder])) return true;
    return installed[folder]?.version === version && existsSync(path.join(root, folder));
  });
}
