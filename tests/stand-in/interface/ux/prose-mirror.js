import { h, iconButton } from "../dom.js";
import { cleanHTML } from "./clean-html.js";

/** A paragraph needs the break for the caret to enter it. */
const EMPTY = "<p><br></p>";

/** The rich text field. Text that was not saved is lost when a render replaces the element. */
export class HTMLProseMirrorElement extends HTMLElement {
  static formAssociated = true;
  static tagName = "prose-mirror";

  #internals = this.attachInternals();
  #value;
  #enriched;
  #editor = null;

  get form() {
    return this.#internals.form;
  }
  get name() {
    return this.getAttribute("name");
  }
  get disabled() {
    return this.hasAttribute("disabled");
  }
  set disabled(disabled) {
    this.toggleAttribute("disabled", disabled);
  }
  get open() {
    return this.#editor !== null;
  }
  set open(open) {
    if (open === this.open) return;
    if (open) this.#draw(true);
    else this.#save();
  }

  get value() {
    if (!this.#editor) return this.#value ?? this.getAttribute("value") ?? "";
    return this.#editor.innerHTML === EMPTY ? "" : cleanHTML(this.#editor.innerHTML);
  }

  set value(value) {
    this.#value = value;
    if (this.#editor) this.#editor.innerHTML = cleanHTML(value);
    this.dispatchEvent(new Event("change", { bubbles: true, cancelable: true }));
  }

  isDirty() {
    return this.open && this.value !== this.#value;
  }

  connectedCallback() {
    if (this.#enriched !== undefined) return;
    this.#value = this.value;
    this.#enriched = this.innerHTML.trim() || cleanHTML(this.#value);
    this.removeAttribute("value");
    this.classList.add("editor", "prosemirror");
    this.#draw(!this.disabled && (!this.hasAttribute("toggled") || this.hasAttribute("open")));
  }

  formDisabledCallback(disabled) {
    if (this.#enriched !== undefined) this.#draw(!disabled && !this.hasAttribute("toggled"));
  }

  #draw(editing) {
    const wasOpen = this.open;
    const content = h("div", { class: "editor-content" });
    content.innerHTML = editing ? cleanHTML(this.#value) || EMPTY : this.#enriched;
    this.#editor = editing ? content : null;
    this.classList.toggle("active", editing);
    this.classList.toggle("inactive", !editing);
    this.toggleAttribute("open", editing);
    // Harsher reading: the toggle stays in an open editor, where only core's style sheet hides it.
    this.replaceChildren(...(editing ? this.#editing(content) : [content]), this.#toggle());
    if (editing !== wasOpen) this.dispatchEvent(new Event(editing ? "open" : "close"));
  }

  #toggle() {
    const onclick = () => {
      this.open = true;
      this.#editor.focus();
    };
    return iconButton("toggle fa-solid fa-pen-to-square", "Edit", { disabled: this.disabled, onclick });
  }

  #editing(content) {
    Object.assign(content, {
      contentEditable: "true",
      role: "textbox",
      ariaLabel: "Text",
      ariaMultiLine: "true",
    });
    content.classList.add("ProseMirror");
    content.addEventListener("keydown", (event) => {
      if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      this.#save();
    });
    const save = iconButton("fa-solid fa-floppy-disk", "Save", {
      "data-action": "save",
      onclick: () => this.#save(),
    });
    return [
      h("div", { class: "menu-container" }, h("menu", { class: "editor-menu" }, h("li", {}, save))),
      h("div", { class: "editor-container" }, content),
    ];
  }

  #save() {
    const changed = this.isDirty();
    this.#value = this.value;
    if (changed) this.#enriched = this.#value;
    this.dispatchEvent(new Event("save", { bubbles: true }));
    if (this.hasAttribute("toggled")) this.#draw(false);
    if (changed) this.dispatchEvent(new Event("change", { bubbles: true, cancelable: true }));
  }
}
