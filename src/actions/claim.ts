import { SYSTEM_ID } from "../foundry/system";
import { unfinishedCards } from "./cards";

/** How long a request waits before another tab takes over. It must be longer than a round trip to the server. */
export const TAKEOVER_MS = 4000;

/** What this tab last wrote to its User. Null when it has no claim. */
let token: string | null = null;
let claiming: Promise<void> | undefined;

export function pause(ms: number): Promise<void> {
  return new Promise((done) => setTimeout(done, ms));
}

/** The active GM settles everything. With no GM, each player sees to their own requests. */
export function mayClaim(): boolean {
  return game.user.isActiveGM || !game.users.activeGM;
}

function isOnUser(): boolean {
  return token !== null && mayClaim() && game.user.getFlag(SYSTEM_ID, "settlingTab") === token;
}

/** `activeGM` names a user, who may have several tabs. Of those, only the one whose token is on the User settles. */
export function holdsClaim(): boolean {
  return !claiming && isOnUser();
}

export function isClaiming(): boolean {
  return claiming !== undefined;
}

/** Someone else may have settled since, so the job must be claimed afresh. */
export function dropClaimUnlessEntitled(): void {
  if (!mayClaim()) token = null;
}

async function takeClaim(): Promise<void> {
  const mine = (token = foundry.utils.randomID());
  await game.user.setFlag(SYSTEM_ID, "settlingTab", mine);
  // Whoever sees a later request has seen this claim first. Only earlier ones can be in another's hands.
  const contested = unfinishedCards();
  if (!contested.length) return;

  // The last settler may have a write on its way. Wait it out, then make a round trip, which arrives behind it.
  await pause(TAKEOVER_MS);
  if (isOnUser()) await game.user.setFlag(SYSTEM_ID, "claimSeen", mine);
}

/** Makes this tab the settler. It ends once no earlier settler can still be writing. */
export function claim(): Promise<void> {
  claiming ??= takeClaim()
    .catch((error: unknown) => {
      token = null;
      console.warn(error);
    })
    .finally(() => (claiming = undefined));
  return claiming;
}
