/** Foundry's list of an actor's tokens also holds previews, unsaved copies and tokens that have been deleted. */
export function placedTokens(actor: Actor.Implementation, linked = false): TokenDocument.Implementation[] {
  return actor
    .getDependentTokens({ linked })
    .filter((token) => game.scenes.get(token.parent?.id ?? "")?.tokens.get(token.id ?? "") === token);
}
