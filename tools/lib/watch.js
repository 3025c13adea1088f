import { readdirSync, statSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const INTERVAL_MS = 300;

/**
 * Starts watching files and folders. Looking at intervals, unlike `fs.watch`, behaves the same on every system
 * and with editors that save by renaming.
 * @param {string[]} paths
 * @returns {() => Promise<void>} Resolves once something differs from when it last resolved.
 */
export function watch(paths) {
  let seen = fingerprint(paths);
  return async () => {
    const before = seen;
    while (seen === before) {
      await sleep(INTERVAL_MS);
      seen = fingerprint(paths);
    }
  };
}

/**
 * @param {string[]} paths
 * @returns {string}
 */
function fingerprint(paths) {
  const describe = (/** @type {string} */ file) => {
    try {
      const found = statSync(file);
      if (!found.isDirectory()) return `${file} ${found.mtimeMs} ${found.size}`;
      const names = readdirSync(file).filter((name) => !name.startsWith("."));
      return fingerprint(names.map((name) => path.join(file, name)));
    } catch {
      return `${file} is gone`;
    }
  };
  return paths.map(describe).join("\n");
}
