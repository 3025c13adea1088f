import { readdirSync } from "node:fs";
import path from "node:path";
import { playFiles } from "#tests/scenario-runner/pool.js";
import { runCommand, UserError, userPath } from "./lib/command.js";

const usage = `Usage: npm run scenarios -- DIR [--generation 13|14]

Runs the scenario files (*.json) of one folder on the stand-in, as a GM and a player would.`;

/**
 * @param {string} folder
 * @returns {string[]}
 */
function scenarioFiles(folder) {
  try {
    const entries = readdirSync(folder, { withFileTypes: true });
    return entries
      .filter((entry) => !entry.isDirectory() && /\.json$/i.test(entry.name))
      .map(({ name }) => name);
  } catch {
    throw new UserError(`${folder} is not a folder that can be read.`);
  }
}

const options = /** @type {const} */ ({ generation: { type: "string", default: "14" } });

await runCommand({ usage, options, positionals: 1 }, async ({ generation }, [typed = ""]) => {
  if (!["13", "14"].includes(generation)) throw new UserError("--generation is 13 or 14.");
  const folder = userPath(typed);
  const files = scenarioFiles(folder).sort();
  if (!files.length) console.error(`${folder} holds no scenario (*.json).`);

  const paths = files.map((file) => path.join(folder, file));
  /** @type {string[][]} */
  const results = await playFiles(paths, Number(generation));
  results.forEach((faults, index) => faults.forEach((fault) => console.log(`${files[index]}: ${fault}`)));
  const failed = results.filter((faults) => faults.length).length;
  console.log(`${files.length - failed} passed, ${failed} failed`);
  if (failed || !files.length) process.exitCode = 1;
});
