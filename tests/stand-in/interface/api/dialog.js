import { h, icon, localize } from "../dom.js";
import { cleanHTML } from "../ux/clean-html.js";
import { FormDataExtended } from "../ux/form-data-extended.js";
import { ApplicationV2 } from "./application.js";

export class DialogV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
    window: { minimizable: false },
  };

  _initializeApplicationOptions(given) {
    const options = super._initializeApplicationOptions(given);
    if (!options.buttons?.length) throw new Error("A dialog needs at least one entry in config.buttons.");
    options.buttons = Object.fromEntries(options.buttons.map((button) => [button.action, button]));
    for (const action of Object.keys(options.buttons)) options.actions[action] = DialogV2._onClickButton;
    const { content = "" } = options;
    if (typeof content === "string") return { ...options, content: cleanHTML(content) };
    if (content.tagName !== "DIV" || content.attributes.length > 0) {
      throw new Error("A dialog's content element must be a DIV with no attributes.");
    }
    // Only its markup is kept: listeners on the given element are lost.
    return { ...options, content: content.innerHTML };
  }

  async _renderHTML() {
    const form = h("form", { class: "dialog-form standard-form", autocomplete: "off" });
    const { content } = this.options;
    form.innerHTML = `${content && `<div class="dialog-content standard-form">${content}</div>`}
      <footer class="form-footer">${this._renderButtons()}</footer>`;
    form.addEventListener("submit", (event) => this._onSubmit(event.submitter, event));
    return form;
  }

  _renderButtons() {
    const buttons = Object.values(this.options.buttons);
    const preferred = buttons.find((button) => button.default) ?? buttons[0];
    const render = (button) =>
      h(
        "button",
        {
          type: button.type ?? "submit",
          class: button.class,
          "data-action": button.action,
          autofocus: button === preferred,
          disabled: Boolean(button.disabled),
        },
        button.icon ? icon(button.icon) : null,
        h("span", {}, localize(button.label)),
      ).outerHTML;
    return buttons.map(render).join("");
  }

  _replaceHTML(form, content) {
    content.replaceChildren(form);
  }

  async _onFirstRender() {
    this.element.ariaLabel = this.title || "Dialog";
    this.element.addEventListener("keydown", (event) => this._onKeyDown(event));
    if (this.options.modal) this.element.showModal();
    else this.element.show();
  }

  _onKeyDown(event) {
    if (event.key !== "Escape") return;
    event.preventDefault();
    event.stopPropagation();
    this.close();
  }

  /** A click skips the browser's form validation. */
  async _onSubmit(target, event) {
    event.preventDefault();
    const button = this.options.buttons[target?.dataset.action];
    const result = (await button?.callback?.(event, target, this)) ?? button?.action;
    await this.options.submit?.(result, this);
    return this.options.form.closeOnSubmit ? this.close({ submitted: true }) : this;
  }

  static _onClickButton(event, target) {
    this._onSubmit(target, event);
  }

  static async wait({ rejectClose = false, close, render, ...config } = {}) {
    return new Promise((resolve, reject) => {
      const submit = async (result, dialog) => {
        await config.submit?.(result, dialog);
        resolve(result);
      };
      const dialog = new this({ ...config, submit });
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("The dialog was dismissed."));
        else resolve(result ?? null);
      });
      if (render) dialog.addEventListener("render", (event) => render(event, dialog));
      dialog.render({ force: true }).catch(reject);
    });
  }

  static async confirm({ yes, no, buttons = [], position, ...config } = {}) {
    const answers = [
      { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...yes },
      { action: "no", label: "No", icon: "fa-solid fa-xmark", default: true, callback: () => false, ...no },
    ];
    return this.wait({ ...config, position: { width: 400, ...position }, buttons: [...answers, ...buttons] });
  }

  static async prompt({ ok, buttons = [], position, ...config } = {}) {
    const answer = { action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...ok };
    return this.wait({ ...config, position: { width: 400, ...position }, buttons: [answer, ...buttons] });
  }

  static async input({ ok, ...config } = {}) {
    const callback = (event, button) => new FormDataExtended(button.form).object;
    return this.prompt({ ...config, ok: { callback, ...ok } });
  }
}
