// Runs ahead of each command, so that a fresh clone needs nothing but Node. It can import no dependency.
import { UserError, runCommand } from "./lib/command.js";
import { hasDependencies } from "./lib/dependencies.js";
import { ROOT } from "./lib/project.js";
import { run } from "./lib/run.js";

const usage = `Usage: node tools/set-up.js

Installs the project's dependencies if they are missing or differ from package-lock.json.`;

await runCommand({ usage, options: {} }, () => {
  const [major, minor] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    throw new UserError(`This needs Node 20.19 or later, and this is ${process.versions.node}.`);
  }
  // `npm ci` ends by running `prepare`, which comes back here.
  if (process.env.CASEFILE_SETTING_UP || hasDependencies(ROOT)) return;

  console.error("Installing dependencies with npm ci.");
  // npm hands its own flags down, so `npm pack --dry-run` would otherwise install nothing.
  const installed = run("npm ci --include=dev --no-audit --no-fund --no-dry-run", [], {
    shell: true,
    stdio: ["ignore", process.stderr, process.stderr],
    env: { ...process.env, CASEFILE_SETTING_UP: "1" },
  });
  if (!installed) throw new UserError("npm ci failed, for the reason above.");
});
