import { actorAt } from "../documents/find";
import { Refusal } from "../rules/refusal";
import { type Card, unfinishedCards } from "./cards";
import { outcomeOf } from "./trial";
import { isWellFormed } from "./trust";

function actorsOf(card: Card): string[] {
  const { status, ruling, intent } = card.system;
  if (status === "recorded") return isWellFormed(ruling) ? ruling.changes.map(({ actor }) => actor) : [];
  const outcome = outcomeOf(card);
  return outcome instanceof Refusal ? [String(intent["actor"])] : outcome.involved;
}

/** Whether the author can settle a request alone: it concerns only actors that they own. */
export function isAuthorsOwn(card: Card): boolean {
  const { author } = card;
  return (
    author !== null &&
    actorsOf(card).every((uuid) => actorAt(uuid)?.testUserPermission(author, "OWNER") ?? true)
  );
}

/** Half-written requests come first, since the world is not whole until they are finished. */
function inTurn(): Card[] {
  const cards = unfinishedCards();
  const isRecorded = (card: Card): boolean => card.system.status === "recorded";
  return [...cards.filter(isRecorded), ...cards.filter((card) => !isRecorded(card))];
}

/** With no GM, a request waits for any earlier one on the same actors that is half written, or that another owner will settle. */
function nextOwn(): Card | undefined {
  const busy = new Set<string>();
  for (const card of inTurn()) {
    const actors = actorsOf(card);
    const own = isAuthorsOwn(card);
    if (card.isAuthor && own && !actors.some((uuid) => busy.has(uuid))) return card;
    if (card.system.status === "recorded" || own) for (const uuid of actors) busy.add(uuid);
  }
  return undefined;
}

/** The request that this user should settle next, if there is one. */
export function nextInQueue(): Card | undefined {
  if (game.user.isActiveGM) return inTurn()[0];
  return game.users.activeGM || !unfinishedCards().some((card) => card.isAuthor) ? undefined : nextOwn();
}

/** Whether a request can go nowhere until a GM connects. */
export function waitsForGM(card: Card): boolean {
  return card.system.isUnfinished && !game.users.activeGM && !isAuthorsOwn(card);
}
