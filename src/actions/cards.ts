import { isFromLaterRelease } from "../documents/format";
import { RequestModel } from "../models/messages";

/** A chat message that holds a request. */
export type Card = ChatMessage.Implementation & { id: string; system: RequestModel };

export function isCard(message: ChatMessage.Implementation | null | undefined): message is Card {
  return message?.system instanceof RequestModel;
}

export function cardAt(id: string): Card | undefined {
  const message = game.messages.get(id);
  return isCard(message) ? message : undefined;
}

// These indexes keep settling and rendering from ever reading through the whole chat log.
const unfinished = new Set<Card>();
const shownOn = new Map<string, Set<Card>>();
let lastSeq = 0;

/** The server stamps this time. Sorting is stable, so cards of one instant stay as they arrived. */
export function postedAt(card: Card): number {
  return card._stats.createdTime ?? 0;
}

function inServerOrder(cards: Iterable<Card> = []): Card[] {
  return [...cards].sort((a, b) => postedAt(a) - postedAt(b));
}

export function unfinishedCards(): Card[] {
  return inServerOrder(unfinished);
}

/** The answers that show inside a card. */
export function answersOn(id: string): Card[] {
  return inServerOrder(shownOn.get(id)).filter((answer) => answer.system.card === id);
}

/** The card inside which a request shows: its own, unless it answers one that is still in the log. */
export function homeOf(card: Card): Card {
  return cardAt(card.system.card) ?? card;
}

export function nextSeq(): number {
  return lastSeq + 1;
}

function note(message: ChatMessage.Implementation): void {
  if (!isCard(message) || isFromLaterRelease(message)) return;
  const { card, isUnfinished, ruling } = message.system;
  if (isUnfinished) unfinished.add(message);
  else unfinished.delete(message);
  if (card) shownOn.set(card, (shownOn.get(card) ?? new Set<Card>()).add(message));
  if (Number.isSafeInteger(ruling?.seq)) lastSeq = Math.max(lastSeq, ruling?.seq ?? 0);
}

function forget(message: ChatMessage.Implementation): void {
  if (!isCard(message)) return;
  unfinished.delete(message);
  shownOn.get(message.system.card)?.delete(message);
}

/** Must be the first to listen, so that every other listener finds the indexes current. */
export function indexCards(): void {
  Hooks.once("setup", () => game.messages.forEach(note));
  Hooks.on("createChatMessage", note);
  Hooks.on("updateChatMessage", note);
  Hooks.on("deleteChatMessage", forget);
}
