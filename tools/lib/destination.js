import { UserError, userPath } from "./command.js";
import { checkDataFolder, findDataFolder } from "./data-folder.js";

/** The flags that `npm start` and `npm run dev` share. */
export const DESTINATION_OPTIONS = /** @type {const} */ ({
  data: { type: "string" },
  preview: { type: "boolean" },
  port: { type: "string" },
});

export const DESTINATION_USAGE = `  --data DIR   Foundry's user data folder, if it is not in the usual place
  --preview    serve the preview, even where Foundry is installed
  --port N     serve the preview on this port`;

/**
 * Foundry's data folder where there is one, and else the preview.
 * @param {{ data?: string, preview?: boolean, port?: string }} flags
 * @returns {{ dataFolder: string | null, port?: number }}
 */
export function chooseDestination({ data, preview, port }) {
  if (data && (preview || port)) {
    throw new UserError(
      "--data installs into Foundry, while --preview and --port serve the preview. Choose one.",
    );
  }
  if (data) return { dataFolder: checkDataFolder(userPath(data)) };
  if (port) {
    if (!/^\d+$/.test(port) || Number(port) > 65535) {
      throw new UserError(`--port takes a number up to 65535, not "${port}".`);
    }
    return { dataFolder: null, port: Number(port) };
  }
  if (preview) return { dataFolder: null };

  const dataFolder = findDataFolder();
  if (!dataFolder)
    console.log("Foundry is not in its usual place (--data DIR names another), so here is the preview.");
  return { dataFolder };
}
