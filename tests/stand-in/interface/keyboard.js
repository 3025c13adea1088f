import { instances } from "./api/application.js";
import { ContextMenu } from "./ux/context-menu.js";

function dismiss() {
  if (ContextMenu.closeOpen()) return;
  const windows = [...instances.values()].filter((app) => app.hasFrame);
  for (const app of windows) app.close({ closeKey: true });
  if (windows.length === 0) canvas.tokens?.releaseAll();
}

function targetHovered({ shiftKey }) {
  const token = canvas.tokens?.placeables.find((placed) => placed.hover);
  if (token) token.setTarget(!token.isTargeted, { releaseOthers: !shiftKey });
  else if (!shiftKey) canvas.tokens?.setTargets([]);
}

export function activateKeyboard() {
  document.addEventListener("pointerdown", (event) => {
    if (!event.target.closest("#context-menu")) ContextMenu.closeOpen();
  });
  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (target.isContentEditable || target.matches("input, select, textarea")) return;
    if (key === "Escape") dismiss();
    else if (key.toLowerCase() === "t") targetHovered(event);
    else if (key === "Delete" && game.user.isGM)
      canvas.tokens?.controlled.forEach((token) => token.document.delete());
    // Only the stand-in's own links answer the keyboard: a system's do not, as in Foundry.
    else if (key === "Enter" && target.matches(".entry-name, .folder-header, .message-metadata > a"))
      target.click();
  });
}
