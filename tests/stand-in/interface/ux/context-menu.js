import { h, icon, localize, parse } from "../dom.js";

const isV13 = () => game.release.generation === 13;

/** One of core's own entries, in the running generation's shape. */
export function menuEntry(label, iconName, visible, run) {
  const icon = `<i class="fa-solid ${iconName}"></i>`;
  return isV13()
    ? { name: label, icon, condition: visible, callback: run }
    : { label, icon, visible, onClick: (event, target) => run(target) };
}

/** V13 reads only the old keys, and V14 warns about them, so an entry must have its own generation's. */
function readEntry(entry) {
  const [own, deprecated] = isV13()
    ? [["name", "callback"], []]
    : [
        ["label", "onClick"],
        ["name", "condition", "callback"],
      ];
  if (own.some((key) => !entry[key]) || deprecated.some((key) => key in entry)) {
    const keys = Object.keys(entry).join(", ");
    throw new Error(`A V${game.release.generation} menu entry takes ${own.join(" and ")}, but has: ${keys}.`);
  }
  return isV13()
    ? { icon: entry.icon, label: entry.name, visible: entry.condition, run: (_, at) => entry.callback(at) }
    : { icon: entry.icon, label: entry.label, visible: entry.visible, run: entry.onClick };
}

function renderIcon(markup = "") {
  return isV13() || markup.startsWith("<") ? parse(markup).content : icon(markup);
}

export class ContextMenu {
  static #open = null;

  static get implementation() {
    return ContextMenu;
  }

  /** Returns whether a menu was open. */
  static closeOpen() {
    const menu = ContextMenu.#open;
    menu?.close();
    return Boolean(menu);
  }

  #element = null;
  #target = null;
  #options;

  constructor(container, selector, menuItems, options = {}) {
    if (options.jQuery !== false && isV13()) throw new Error("A ContextMenu needs { jQuery: false } on V13.");
    this.menuItems = menuItems;
    this.#options = options;
    container.addEventListener(options.eventName ?? "contextmenu", (event) => {
      const target = event.target.closest(selector);
      if (!target) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      this.render(target, { event });
    });
  }

  get element() {
    return this.#element;
  }

  async render(target, { event } = {}) {
    ContextMenu.closeOpen();
    this.#options.onOpen?.(target);
    const items = this.menuItems
      .map(readEntry)
      .filter(({ visible = true }) => (typeof visible === "function" ? visible(target) : visible))
      .map((entry) => {
        const label = h("span");
        label.innerHTML = localize(entry.label);
        const onclick = (click) => {
          this.close();
          entry.run(click, target);
        };
        return h("li", { class: "context-item", onclick }, renderIcon(entry.icon), label);
      });
    if (items.length === 0) return;
    const menu = h(
      "nav",
      { id: "context-menu", "aria-label": "Context menu" },
      h("menu", { class: "context-items" }, items),
    );
    document.body.append(menu);
    const box = target.getBoundingClientRect();
    menu.style.left = `${Math.min(event?.clientX || box.left, innerWidth - menu.offsetWidth)}px`;
    menu.style.top = `${Math.min(event?.clientY || box.bottom, innerHeight - menu.offsetHeight)}px`;
    [this.#element, this.#target, ContextMenu.#open] = [menu, target, this];
  }

  async close() {
    if (!this.#element) return;
    this.#element.remove();
    [this.#element, ContextMenu.#open] = [null, null];
    this.#options.onClose?.(this.#target);
  }
}
