import { runningFightOf } from "../documents/fights";
import { actorAt } from "../documents/find";
import { isFromLaterRelease } from "../documents/format";
import { SYSTEM_ID } from "../foundry/system";
import { submit } from "./request";

/** One actor that cannot be written must not cost the others their armor. */
function isInPlay(uuid: string): boolean {
  const actor = actorAt(uuid);
  return actor !== undefined && !isFromLaterRelease(actor);
}

function announce(kind: "startFight" | "endFight", uuids: string[]): void {
  const actors = uuids.filter(isInPlay);
  if (actors.length) void submit({ kind, actors });
}

/** Whoever begins or deletes a combat makes the one request that the rules attach to it. */
export function announceFights(): void {
  Hooks.on("updateCombat", (combat, changed, _options, userId) => {
    const begins = foundry.utils.getProperty(changed, `flags.${SYSTEM_ID}.begun`);
    if (begins && userId === game.user.id) announce("startFight", combat.participants);
  });
  Hooks.on("deleteCombat", (combat, _options, userId) => {
    if (userId !== game.user.id || !(combat.started || combat.notes.begun)) return;
    const released = combat.participants.filter((uuid) => !runningFightOf(uuid));
    announce("endFight", released);
  });
}
