import { type Card, isCard } from "./cards";
import { claim, dropClaimUnlessEntitled, holdsClaim, isClaiming, pause, TAKEOVER_MS } from "./claim";
import { nextInQueue } from "./queue";
import { abandon, settling } from "./settle";

const TRIES = 3;

let draining = false;
let watching = false;

async function settle(card: Card): Promise<void> {
  for (const write of settling(card)) {
    if (!holdsClaim()) return;
    await write();
  }
}

/** A write can fail, or be vetoed by a module. Either way the request must not hold up the rest for ever. */
async function settleOrAbandon(card: Card): Promise<boolean> {
  const isOurs = (): boolean => holdsClaim() && nextInQueue() === card;
  for (let tries = 0; tries < TRIES && isOurs(); tries++) await settle(card).catch(console.warn);
  if (isOurs()) await abandon(card).catch(console.warn);
  return !isOurs();
}

/** Settles requests one at a time, in the server's order, for as long as this tab holds the claim. */
async function drain(): Promise<void> {
  draining = true;
  try {
    for (let card = nextInQueue(); card && holdsClaim(); card = nextInQueue()) {
      if (!(await settleOrAbandon(card))) return;
    }
  } finally {
    draining = false;
  }
  if (nextInQueue()) wake();
}

/** Another of this user's tabs has the claim, and may have closed. A request that stays put says that it has. */
async function watch(card: Card): Promise<void> {
  watching = true;
  await pause(TAKEOVER_MS);
  watching = false;
  if (nextInQueue() === card && !holdsClaim()) await claim();
  wake();
}

function wake(): void {
  const card = draining || isClaiming() ? undefined : nextInQueue();
  if (!card) return;
  if (holdsClaim()) void drain();
  else if (!watching) void watch(card);
}

export async function becomeSettler(): Promise<void> {
  await claim();
  wake();
}

/** Call once the game is ready. */
export function startSettler(): void {
  const onMessage = (message: ChatMessage.Implementation): void => {
    // Waiting a tick lets every listener see a change before the next write follows it.
    if (isCard(message)) queueMicrotask(wake);
  };
  Hooks.on("createChatMessage", onMessage);
  Hooks.on("updateChatMessage", onMessage);
  Hooks.on("deleteChatMessage", onMessage);

  let inCharge = false;
  const review = (): void => {
    dropClaimUnlessEntitled();
    const promoted = game.user.isActiveGM && !inCharge;
    inCharge = game.user.isActiveGM;
    if (promoted) void becomeSettler();
    else wake();
  };
  Hooks.on("userConnected", review);
  Hooks.on("updateUser", review);
  review();
}
