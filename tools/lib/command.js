import os from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { ROOT } from "./project.js";

/** A fault that the user can mend. It is printed as a sentence, with no stack. */
export class UserError extends Error {}

/**
 * Reads a command's flags and runs it. Exits with 2 on wrong usage and with 1 on a `UserError`.
 * @template {NonNullable<import("node:util").ParseArgsConfig["options"]>} Options
 * @param {{ usage: string, options: Options, positionals?: number }} command
 * @param {(flags: ReturnType<typeof parseArgs<{ options: Options }>>["values"], positionals: string[]) => unknown} main
 * @returns {Promise<void>}
 */
export async function runCommand({ usage, options, positionals = 0 }, main) {
  const args = process.argv.slice(2);
  if (args.includes("--help") || args.includes("-h")) return console.log(usage);

  /** @type {Parameters<typeof main>[0]} */
  let flags;
  /** @type {string[]} */
  let given;
  try {
    const parsed = parseArgs({ args, options, allowPositionals: positionals > 0 });
    flags = /** @type {typeof flags} */ (parsed.values);
    given = parsed.positionals;
    if (given.length !== positionals)
      throw new Error(`Expected ${positionals} argument, not ${given.length}`);
    const blank = Object.entries(flags).find(([, value]) => value === "");
    if (blank) throw new Error(`Option '--${blank[0]}' needs a value`);
  } catch (error) {
    console.error(`${/** @type {Error} */ (error).message}\n\n${usage}`);
    process.exitCode = 2;
    return;
  }

  try {
    await main(flags, given);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}

/**
 * A path as the user meant it. npm runs scripts in the project's folder, wherever it was called, and not
 * every shell expands "~".
 * @param {string} typed
 * @returns {string}
 */
export function userPath(typed) {
  const isNpmScript = path.relative(process.cwd(), ROOT) === "";
  const expanded = typed.replace(/^~(?=$|[/\\])/, () => os.homedir());
  return path.resolve((isNpmScript && process.env.INIT_CWD) || ".", expanded);
}
