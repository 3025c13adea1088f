// Foundry gives a key to the page only in a field, on a button in a form, or on an element that is marked
// `data-keyboard-focus`. Anywhere else Tab cycles tokens, Space pauses the game and the arrows move things.

const CONTROL_KEYS = /^(Tab|Enter| |Arrow\w+)$/;

const reachedByKey = new WeakSet<Element>();

function onFocus({ target }: Event): void {
  // Only elements take the focus.
  const element = target as Element;
  if (element.matches(":focus-visible")) reachedByKey.add(element);
  else reachedByKey.delete(element);
}

/** Marked afresh for each key, so that Escape, T and Foundry's other shortcuts go on working. */
function onKey({ target, key }: KeyboardEvent): void {
  const element = target as Element;
  // After a click on a card's button, Space must pause the game and not press that button again.
  const inUse = reachedByKey.has(element) || element.closest(".casefile.application") !== null;
  element.toggleAttribute("data-keyboard-focus", inUse && CONTROL_KEYS.test(key));
}

/** Lets a keyboard move among the controls within `root`, and press them. */
export function keepKeys(root: HTMLElement): void {
  root.addEventListener("focusin", onFocus);
  root.addEventListener("keydown", onKey);
}
