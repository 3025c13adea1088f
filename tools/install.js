#!/usr/bin/env node
// The package's command. It runs from the tarball, where there are no dependencies and only `files` exist.
import { UserError, runCommand, userPath } from "./lib/command.js";
import { WHERE_TO_LOOK, checkDataFolder, findDataFolder } from "./lib/data-folder.js";
import { installSystem } from "./lib/install-system.js";
import { DIST } from "./lib/project.js";

const usage = `Usage: gumshoe-casefile [--data DIR]

Installs the system as DIR/Data/systems/gumshoe-casefile, in place of any older copy.

  --data DIR   Foundry's user data folder, if it is not in the usual place`;

await runCommand({ usage, options: { data: { type: "string" } } }, async ({ data }) => {
  const dataFolder = data ? checkDataFolder(userPath(data)) : findDataFolder();
  if (!dataFolder) throw new UserError(`Foundry's user data is not in its usual place.\n${WHERE_TO_LOOK}`);
  console.log(await installSystem(DIST, dataFolder));
});
