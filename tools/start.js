import { buildSystem } from "./lib/build-system.js";
import { runCommand } from "./lib/command.js";
import { DESTINATION_OPTIONS, DESTINATION_USAGE, chooseDestination } from "./lib/destination.js";
import { installSystem } from "./lib/install-system.js";
import { servePreview } from "./lib/preview.js";

const usage = `Usage: npm start -- [--data DIR | --preview | --port N]

Builds the system and installs it into Foundry. With no Foundry, serves a preview with a sample fight.

${DESTINATION_USAGE}`;

await runCommand({ usage, options: DESTINATION_OPTIONS }, async (flags) => {
  const { dataFolder, port } = chooseDestination(flags);
  const built = await buildSystem();
  if (dataFolder) console.log(await installSystem(built, dataFolder));
  else await servePreview(built, port);
});
