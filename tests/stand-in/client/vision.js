import { testCollision } from "./grid.js";

/** Whether this user sees a token of the viewed scene. Only walls block sight: every scene counts as lit. */
export function isVisible(token) {
  const { isGM } = game.user;
  const { controlled, placeables } = canvas.tokens;
  if (token.document.hidden && !isGM) return false;
  if (!token.document.parent.tokenVision || controlled.includes(token)) return true;

  const sighted = ({ document }) => document.sight.enabled;
  const chosen = controlled.filter(sighted);
  // A GM sees everything, but only until they select a token that has sight.
  if (isGM && !chosen.length) return true;
  const eyes = chosen.length ? chosen : placeables.filter((each) => sighted(each) && each.document.isOwner);
  return eyes.some(({ center }) => !testCollision(center, token.center, { type: "sight", mode: "any" }));
}
