import { buildSystem } from "./lib/build-system.js";
import { runCommand, userPath } from "./lib/command.js";

const usage = `Usage: npm run build -- [--out DIR]

Writes the complete system folder to DIR, by default dist/.`;

await runCommand({ usage, options: { out: { type: "string" } } }, async ({ out }) => {
  console.log(`Built ${await buildSystem(out && userPath(out))}`);
});
