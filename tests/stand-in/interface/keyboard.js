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

/** As the types document `KeyboardManager#hasFocus`. A link, a summary or a button outside a form does not count. */
function hasFocus(element) {
  const { keyboardFocus } = element.dataset;
  if (["", "true", "false"].includes(keyboardFocus)) return keyboardFocus !== "false";
  return element.isContentEditable || element.matches("input, select, textarea, form button");
}

/** Whether one of core's bindings takes the key away from the page. */
function isTaken({ key }) {
  if (key === " " && game.user.isGM) {
    game.paused = !game.paused;
    return true;
  }
  return canvas.ready && (key === "Tab" || key.startsWith("Arrow"));
}

export function activateKeyboard() {
  document.addEventListener("pointerdown", (event) => {
    if (!event.target.closest("#context-menu")) ContextMenu.closeOpen();
  });
  window.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (hasFocus(target)) return;
    if (isTaken(event)) event.preventDefault();
    else if (key === "Escape") dismiss();
    else if (key.toLowerCase() === "t") targetHovered(event);
    else if (key === "Delete" && game.user.isGM)
      canvas.tokens?.controlled.forEach((token) => token.document.delete());
    // Only the stand-in's own links answer the keyboard: a system's do not, as in Foundry.
    else if (key === "Enter" && target.matches(".entry-name, .folder-header, .message-metadata > a"))
      target.click();
  });
}
