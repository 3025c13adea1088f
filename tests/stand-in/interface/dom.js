/** Builds an element. `true` gives a bare attribute, `on…` a listener; strings become text, never markup. */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  element.append(...children.flat(Infinity).filter((child) => child !== false && child != null));
  return element;
}

export function icon(classes) {
  return h("i", { class: classes, inert: true });
}

export function iconButton(classes, label, attributes = {}) {
  return h("button", {
    type: "button",
    "aria-label": label,
    "data-tooltip": "",
    ...attributes,
    class: `icon ${classes}`,
  });
}

/** Parses markup inertly: nothing in it loads or runs. */
export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template;
}

export function localize(key) {
  return key ? game.i18n.localize(key) : "";
}

/** Calls `onMove` with the distance from the press until the pointer is released, then `onEnd`. */
export function trackPointer(press, onMove, onEnd) {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  const distance = (event) => [event.clientX - press.clientX, event.clientY - press.clientY];
  const release = (event) => {
    listening.abort();
    onEnd?.(...distance(event));
  };
  window.addEventListener("pointermove", (event) => onMove(...distance(event)), options);
  window.addEventListener("pointerup", release, options);
}

/** Runs tasks one at a time, in order. A task that fails rejects for its caller only. */
export function createQueue() {
  let tail = Promise.resolve();
  return (task) => {
    const result = tail.then(task);
    tail = result.catch(() => {});
    return result;
  };
}
