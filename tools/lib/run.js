import { spawnSync } from "node:child_process";
import { ROOT } from "./project.js";

export const PLAYWRIGHT = "node_modules/@playwright/test/cli.js";

/**
 * Runs a program in the project's folder, on this terminal.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 * @returns {boolean} Whether it succeeded.
 */
export function run(program, args, options = {}) {
  return spawnSync(program, args, { cwd: ROOT, stdio: "inherit", ...options }).status === 0;
}

/** @param {string[]} args A script and its arguments. */
export function runNode(...args) {
  return run(process.execPath, args);
}
