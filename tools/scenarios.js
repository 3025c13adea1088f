import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { playScenario } from "#tests/scenario-runner/play.js";
import { runCommand, UserError, userPath } from "./lib/command.js";

const usage = `Usage: npm run scenarios -- DIR [--generation 13|14]

Plays every *.json directly in DIR through the system's actions, on the stand-in.`;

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

/**
 * @param {string} folder
 * @param {string} file
 * @param {number} generation
 * @returns {Promise<string[]>}
 */
async function faultsOf(folder, file, generation) {
  try {
    // TextDecoder drops the byte-order mark that some editors write.
    const scenario = JSON.parse(new TextDecoder().decode(readFileSync(path.join(folder, file))));
    return await playScenario(scenario, { folder, generation });
  } catch (error) {
    return [error instanceof SyntaxError ? `is not JSON: ${error.message}` : String(error)];
  }
}

const options = /** @type {const} */ ({ generation: { type: "string", default: "14" } });

await runCommand({ usage, options, positionals: 1 }, async ({ generation }, [typed = ""]) => {
  if (!["13", "14"].includes(generation)) throw new UserError("--generation is 13 or 14.");
  const folder = userPath(typed);
  const files = scenarioFiles(folder).sort();
  if (!files.length) console.error(`${folder} holds no scenario (*.json).`);

  let failed = 0;
  for (const file of files) {
    const faults = await faultsOf(folder, file, Number(generation));
    for (const fault of faults) console.log(`${file}: ${fault}`);
    if (faults.length) failed += 1;
  }
  console.log(`${files.length - failed} passed, ${failed} failed`);
  if (failed || !files.length) process.exitCode = 1;
});
