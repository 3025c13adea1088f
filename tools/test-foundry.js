import { UserError, runCommand } from "./lib/command.js";
import { ensureBrowser } from "./lib/ensure-browser.js";
import { PLAYWRIGHT, runNode } from "./lib/run.js";

const usage = `Usage: FOUNDRY_URL=http://localhost:30000 npm run test:foundry -- [--grep PATTERN]

Runs the browser tests on your own Foundry. First install the system with npm start, launch an empty world of
it, and log out. A world that holds other data is refused.

  FOUNDRY_URL        the server's address, with its route prefix if it has one
  FOUNDRY_GM         the Gamemaster's name, if it is not "Gamemaster"
  FOUNDRY_PASSWORD   that user's password, if there is one
  --grep PATTERN     only the tests whose titles match`;

await runCommand({ usage, options: { grep: { type: "string" } } }, ({ grep }) => {
  const url = process.env.FOUNDRY_URL ?? "";
  if (!/^https?:\/\//.test(url) || !URL.canParse(url)) {
    throw new UserError(`FOUNDRY_URL must hold the http or https address of a running Foundry.\n\n${usage}`);
  }
  ensureBrowser();
  if (!runNode(PLAYWRIGHT, "test", ...(grep ? ["--grep", grep] : []))) process.exitCode = 1;
});
