import { h } from "./dom.js";
import { cleanHTML } from "./ux/clean-html.js";

const LIFETIME_MS = 5000;
const CONSOLE = { error: "error", warning: "warn", info: "info", success: "info" };

/** The message is markup: it is cleaned, but only the values of `format` are escaped. */
function toMarkup(message, { localize = false, format, escape = true }) {
  const text = message instanceof Error ? message.message : String(message);
  if (!format) return cleanHTML(localize ? game.i18n.localize(text) : text);
  const safe = (value) => (escape ? foundry.utils.escapeHTML(String(value)) : value);
  return cleanHTML(
    game.i18n.format(text, Object.fromEntries(Object.entries(format).map(([k, v]) => [k, safe(v)]))),
  );
}

export class Notifications {
  #shown = new Map();
  #lastId = 0;

  notify(message, type = "info", options = {}) {
    const { permanent = false, progress = false, console: log = true } = options;
    const id = ++this.#lastId;
    const element = h("li", { class: `notification ${type}`, onclick: () => this.remove(id) }, h("p"));
    const notification = {
      id,
      type,
      element,
      progress,
      pct: 0,
      message: toMarkup(message, options),
      remove: () => this.remove(id),
      update: (update) => this.update(id, update),
    };
    element.firstChild.innerHTML = notification.message;
    if (progress) element.append(h("progress", { value: 0, "aria-label": "Progress" }));
    this.#shown.set(id, notification);
    document.getElementById("notifications").prepend(element);
    if (log) console[CONSOLE[type]](message instanceof Error ? message : element.textContent);
    if (!permanent && !progress) setTimeout(notification.remove, LIFETIME_MS);
    return notification;
  }

  info(message, options) {
    return this.notify(message, "info", options);
  }
  warn(message, options) {
    return this.notify(message, "warning", options);
  }
  error(message, options) {
    return this.notify(message, "error", options);
  }
  success(message, options) {
    return this.notify(message, "success", options);
  }

  /** A progress bar stays until it reaches 1. */
  update(target, { message, pct, ...options } = {}) {
    const notification = this.#shown.get(target.id ?? target);
    if (!notification) return;
    if (message)
      notification.element.firstChild.innerHTML = notification.message = toMarkup(message, options);
    if (pct === undefined || !notification.progress) return;
    if (!(pct >= 0 && pct <= 1)) throw new Error(`A notification's pct must be from 0 to 1, not ${pct}.`);
    notification.element.lastChild.value = notification.pct = pct;
    if (pct === 1) setTimeout(notification.remove, 500);
  }

  has(target) {
    return this.#shown.has(target.id ?? target);
  }

  remove(target) {
    const id = target.id ?? target;
    this.#shown.get(id)?.element.remove();
    this.#shown.delete(id);
  }

  clear() {
    for (const id of this.#shown.keys()) this.remove(id);
  }
}
