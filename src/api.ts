import * as commands from "./apps/commands";
import { status } from "./apps/commands/status";
import { importActors, openImport } from "./apps/import";
import { partyOverview } from "./apps/party";
import { openManual } from "./chat/welcome-card";

async function sampleFight(): Promise<void> {
  const { createSampleFight } = await import("./actions/sample-fight");
  await createSampleFight();
}

/** `game.gumshoe`. Macros and modules rely on it, so a later release may add to it and may take nothing away. */
export const api = { ...commands, status, importActors, openImport, partyOverview, openManual, sampleFight };

export type Api = typeof api;
