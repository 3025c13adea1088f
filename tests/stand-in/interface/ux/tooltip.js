import { h } from "../dom.js";
import { cleanHTML } from "./clean-html.js";

const DELAY_MS = 500;

/** `data-tooltip` holds a language key or markup. Only `data-tooltip-text` shows a name as typed. */
export class TooltipManager {
  tooltip = h("aside", { id: "tooltip", role: "tooltip", popover: "manual" });
  element = null;
  #timer;

  activateEventListeners() {
    document.body.append(this.tooltip);
    document.body.addEventListener("pointerover", (event) => {
      const element = event.target.closest("[data-tooltip], [data-tooltip-text], [data-tooltip-html]");
      if (element && element === this.element) return;
      this.deactivate();
      if (element) this.#timer = setTimeout(() => this.activate(element), DELAY_MS);
    });
    document.body.addEventListener("pointerdown", () => this.deactivate());
  }

  activate(element, { text = element.dataset.tooltipText, html = element.dataset.tooltipHtml } = {}) {
    if (!element.isConnected) return;
    const { tooltip: key } = element.dataset;
    if (html || (key && !text)) this.tooltip.innerHTML = cleanHTML(html || game.i18n.localize(key));
    else this.tooltip.textContent = text || element.ariaLabel;
    if (!this.tooltip.textContent) return;
    this.element = element;
    this.tooltip.showPopover();
    const box = element.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height } = this.tooltip;
    const left = Math.min(box.left + (box.width - width) / 2, innerWidth - width);
    this.tooltip.style.left = `${Math.max(0, left)}px`;
    this.tooltip.style.top = `${box.top > height + 5 ? box.top - height - 5 : box.bottom + 5}px`;
  }

  deactivate() {
    clearTimeout(this.#timer);
    this.element = null;
    this.tooltip.hidePopover();
  }
}
