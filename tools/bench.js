import os from "node:os";
import { figures } from "#tests/bench/index.js";
import { buildSystem } from "./lib/build-system.js";
import { runCommand, UserError } from "./lib/command.js";
import { ensureBrowser } from "./lib/ensure-browser.js";
import { DIST } from "./lib/project.js";

const usage = `Usage: npm run bench

Measures the built system on the stand-in, and fails if a figure misses its budget.`;

/** @param {number} value */
const shown = (value) => value.toLocaleString("en", { maximumFractionDigits: value < 100 ? 2 : 0 });

await runCommand({ usage, options: {} }, async () => {
  await buildSystem();
  ensureBrowser();
  console.log(`${os.availableParallelism()} cores of ${os.cpus()[0]?.model}, Node ${process.version}`);
  console.log("These times are the stand-in's and the system's. They are not Foundry's cost.\n");

  const misses = [];
  for await (const { name, value, unit, budget, missed } of figures(DIST)) {
    const verdict = budget === undefined ? "" : `${missed ? "MISSES" : "within"} ${shown(budget)}`;
    console.log(`${name.padEnd(64)}${shown(value).padStart(8)} ${unit.padEnd(7)}${verdict}`);
    if (missed) misses.push(name);
  }
  if (misses.length > 0) throw new UserError(`\nOver budget: ${misses.join("; ")}.`);
});
