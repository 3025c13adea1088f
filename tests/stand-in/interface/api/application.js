import { createQueue, h, localize } from "../dom.js";
import { FormDataExtended } from "../ux/form-data-extended.js";
import { ContextMenu } from "../ux/context-menu.js";
import { buildFrame, buildHeaderControl, fitPosition } from "./window-frame.js";

export const instances = new Map();

const STATES = Object.freeze({ ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 });
const isPlain = (value) => value?.constructor === Object;

/** Objects merge and arrays concatenate. */
function mergeOptions(target, source) {
  for (const [key, value] of Object.entries(source)) {
    if (Array.isArray(value)) target[key] = [...(Array.isArray(target[key]) ? target[key] : []), ...value];
    else if (isPlain(value)) target[key] = mergeOptions(isPlain(target[key]) ? target[key] : {}, value);
    else target[key] = value;
  }
  return target;
}

export class ApplicationV2 extends EventTarget {
  static BASE_APPLICATION = ApplicationV2;
  static RENDER_STATES = STATES;
  static TABS = {};
  static _appId = 0;
  static _maxZ = 100;
  static DEFAULT_OPTIONS = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: {
      frame: true,
      positioned: true,
      title: "",
      icon: "",
      controls: [],
      minimizable: true,
      resizable: false,
      contentTag: "section",
      contentClasses: [],
    },
    actions: {},
    form: { handler: undefined, submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };

  static *inheritanceChain() {
    for (let link = this; link !== EventTarget; link = Object.getPrototypeOf(link)) {
      yield link;
      if (link === this.BASE_APPLICATION) return;
    }
  }

  #id;
  #element = null;
  #window = {};
  #position;
  #state = STATES.NONE;
  #enqueue = createQueue();

  tabGroups = Object.fromEntries(
    Object.entries(this.constructor.TABS).map(([group, { initial }]) => [group, initial ?? null]),
  );

  constructor(options = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.#id = this.options.id.replace("{id}", this.options.uniqueId);
    this.#position = { scale: 1, zIndex: 0, ...this.options.position };
  }

  get id() {
    return this.#id;
  }
  get element() {
    return this.#element;
  }
  get window() {
    return this.#window;
  }
  get position() {
    return this.#position;
  }
  get state() {
    return this.#state;
  }
  get rendered() {
    return this.#state === STATES.RENDERED;
  }
  get hasFrame() {
    return this.options.window.frame;
  }
  get classList() {
    return this.#element?.classList;
  }
  get minimized() {
    return this.classList?.contains("minimized") ?? false;
  }
  get title() {
    return localize(this.options.window.title);
  }
  get form() {
    if (this.options.tag === "form") return this.#element;
    return this.options.window.contentTag === "form" ? (this.#window.content ?? null) : null;
  }

  _initializeApplicationOptions(options) {
    const layers = [...this.constructor.inheritanceChain()]
      .filter((link) => Object.hasOwn(link, "DEFAULT_OPTIONS"))
      .map((link) => link.DEFAULT_OPTIONS);
    const merged = [...layers.reverse(), options].reduce(mergeOptions, {});
    merged.uniqueId = String(++ApplicationV2._appId);
    merged.classes = [...new Set([...(merged.window.frame ? ["application"] : []), ...merged.classes])];
    return merged;
  }

  async render(options = {}, legacyOptions = {}) {
    const given = typeof options === "boolean" ? { ...legacyOptions, force: options } : { ...options };
    return this.#enqueue(() => this.#render(given));
  }

  async #render(options) {
    if (this._canRender(options) === false) return this;
    options.isFirstRender = this.#state <= STATES.NONE;
    if (options.isFirstRender && !options.force) return this;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (options.isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);

    const stateBefore = this.#state;
    this.#state = STATES.RENDERING;
    try {
      if (options.isFirstRender) {
        this.#element = await this._renderFrame(options);
        this._attachFrameListeners();
      }
      const result = await this._renderHTML(context, options);
      this._replaceHTML(result, this.#window.content ?? this.#element, options);
    } catch (cause) {
      this.#state = options.isFirstRender ? STATES.ERROR : stateBefore;
      throw new Error(`Failed to render Application "${this.id}": ${cause.message}`, { cause });
    }
    if (options.isFirstRender) {
      instances.set(this.id, this);
      this._insertElement(this.#element);
    }
    this._updateFrame(options);
    this.#state = STATES.RENDERED;

    if (options.isFirstRender) await this._onFirstRender(context, options);
    if (options.position) this.setPosition(options.position);
    if (options.force && this.hasFrame) {
      this.maximize();
      this.bringToFront();
    }
    await this._onRender(context, options);
    this.dispatchEvent(new Event("render"));
    this._callHooks("render{}", this.#element, context, options);
    await this._postRender(context, options);
    return this;
  }

  /** Calls the hook once for each class in the chain, with the class's name in place of `{}`. */
  _callHooks(pattern, ...args) {
    const names = [...this.constructor.inheritanceChain()].map((link) => pattern.replace("{}", link.name));
    for (const name of new Set(names)) Hooks.callAll(name, this, ...args);
  }

  _configureRenderOptions(options) {
    if (options.tab) {
      const [first] = Object.keys(this.tabGroups);
      Object.assign(this.tabGroups, typeof options.tab === "string" ? { [first]: options.tab } : options.tab);
    }
    if (options.isFirstRender) {
      options.window = {
        title: this.title,
        icon: this.options.window.icon,
        controls: true,
        ...options.window,
      };
      options.position = { ...this.#position, ...options.position };
    } else if (this.#position.height === "auto") options.position ??= {};
  }

  async _prepareContext() {
    const groups = Object.keys(this.constructor.TABS);
    return groups.length === 1 ? { tabs: this._prepareTabs(groups[0]) } : {};
  }

  _getTabsConfig(group) {
    return this.constructor.TABS[group] ?? null;
  }

  _prepareTabs(group) {
    const { tabs, initial = null, labelPrefix } = this._getTabsConfig(group) ?? { tabs: [] };
    this.tabGroups[group] ??= initial;
    const entries = tabs.map((tab) => {
      const active = this.tabGroups[group] === tab.id;
      const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
      const label = tab.label ?? (labelPrefix && `${labelPrefix}.${tab.id}`);
      return [tab.id, { ...tab, group, active, cssClass, label }];
    });
    return Object.fromEntries(entries);
  }

  changeTab(tab, group, { force = false, updatePosition = true } = {}) {
    if (!tab || !group) throw new Error("Changing a tab needs both the tab and its group.");
    if (this.tabGroups[group] === tab && !force) return;
    const links = [...this.#element.querySelectorAll(`.tabs [data-group="${group}"]`)];
    if (!links.some((link) => link.dataset.tab === tab)) {
      throw new Error(`No element inside .tabs has data-group="${group}" and data-tab="${tab}".`);
    }
    for (const element of [...links, ...this.#element.querySelectorAll(`.tab[data-group="${group}"]`)]) {
      const active = element.classList.toggle("active", element.dataset.tab === tab);
      // Harsher reading: Foundry's tab buttons are toggle buttons, whatever role the template gave them.
      if (element instanceof HTMLButtonElement) element.ariaPressed = String(active);
    }
    this.tabGroups[group] = tab;
    if (updatePosition) this.setPosition();
  }

  _getHeaderControls() {
    return [...this.options.window.controls];
  }

  *_headerControlsButtons() {
    const controls = this._getHeaderControls();
    this._callHooks("getHeaderControls{}", controls);
    for (const control of controls) {
      const { visible = true } = control;
      if (typeof visible === "function" ? visible.call(this) : visible) yield control;
    }
  }

  async _renderFrame() {
    const frame = h(this.options.tag, { id: this.id, class: this.options.classes.join(" ") });
    this.#window = this.hasFrame ? buildFrame(this, frame) : {};
    if (frame instanceof HTMLFormElement) frame.autocomplete = "off";
    return frame;
  }

  _renderHeaderControl(control) {
    return buildHeaderControl(this, control);
  }

  _updateFrame({ window: changes }) {
    if (!this.hasFrame || !changes) return;
    const { title, icon, controls, controlsDropdown } = this.#window;
    if ("title" in changes) {
      title.textContent = changes.title;
      title.hidden = !changes.title;
    }
    if ("icon" in changes) icon.className = `window-icon fa-fw ${changes.icon || "hidden"}`;
    if (changes.controls) {
      const entries = [...this._headerControlsButtons()].map((entry) => this._renderHeaderControl(entry));
      controlsDropdown.replaceChildren(...entries);
      controls.classList.toggle("hidden", entries.length === 0);
    }
  }

  async _renderHTML() {
    throw new Error(`${this.constructor.name} implements no _renderHTML.`);
  }

  _replaceHTML() {
    throw new Error(`${this.constructor.name} implements no _replaceHTML.`);
  }

  _insertElement(element) {
    const existing = document.getElementById(element.id);
    if (existing) existing.replaceWith(element);
    else document.getElementById("windows").append(element);
    element.querySelector("[autofocus]")?.focus();
  }

  _removeElement(element) {
    element.remove();
  }

  async close(options = {}) {
    return this.#enqueue(async () => {
      if (this.#state <= STATES.NONE) return this;
      await this._preClose(options);
      this.#state = STATES.CLOSING;
      this._tearDown(options);
      this.#state = STATES.CLOSED;
      this._onClose(options);
      this.dispatchEvent(new Event("close"));
      this._callHooks("close{}");
      return this;
    });
  }

  _tearDown() {
    this._removeElement(this.#element);
    this.#element = null;
    this.#window = {};
    instances.delete(this.id);
  }

  setPosition(position = {}) {
    if (!this.options.window.positioned) return undefined;
    const wanted = { ...this.#position, ...position };
    this._prePosition(wanted);
    Object.assign(this.#position, this._updatePosition(wanted));
    const { left, top } = this.#position;
    if (this.#element) Object.assign(this.#element.style, { left: `${left}px`, top: `${top}px` });
    this._onPosition(this.#position);
    this.dispatchEvent(new Event("position"));
    return this.#position;
  }

  _updatePosition(position) {
    return this.#element ? fitPosition(this.#element, position) : position;
  }

  bringToFront() {
    if (!this.#element) throw new Error(`${this.constructor.name} is not rendered, so it has no front.`);
    if (this.#position.zIndex !== ApplicationV2._maxZ) this.#position.zIndex = ++ApplicationV2._maxZ;
    this.#element.style.zIndex = this.#position.zIndex;
  }

  async minimize() {
    this.classList?.add("minimized");
  }
  async maximize() {
    this.classList?.remove("minimized");
  }
  async toggleControls(expanded) {
    this.#window.controlsDropdown?.classList.toggle("expanded", expanded);
  }

  _attachFrameListeners() {
    const onClick = (event) => this.#onClick(event);
    this.#element.addEventListener("click", onClick);
    this.#element.addEventListener("auxclick", onClick);
    if (this.hasFrame) this.#element.addEventListener("pointerdown", () => this.bringToFront(), true);
    this.form?.addEventListener("submit", (event) => this._onSubmitForm(this.options.form, event));
    this.form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  #onClick(event) {
    const target = event.target.closest("[data-action]");
    if (!target) return;
    const { action } = target.dataset;
    const builtIn = {
      close: () => this.close(),
      tab: () => this._onClickTab(event),
      toggleControls: () => this.toggleControls(),
    };
    const entry = Object.hasOwn(builtIn, action) ? builtIn[action] : this.options.actions[action];
    if (!entry) return void this._onClickAction(event, target);
    const { handler, buttons = [0] } = typeof entry === "function" ? { handler: entry } : entry;
    if (buttons.includes(event.button)) handler.call(this, event, target);
  }

  _onClickTab(event) {
    const { tab, group } = event.target.closest("[data-tab]").dataset;
    this.changeTab(tab, group, { event });
  }

  async _onSubmitForm({ handler, closeOnSubmit }, event) {
    event.preventDefault();
    const form = event.currentTarget;
    try {
      await handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      return void ui.notifications.error(error);
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  _onChangeForm(formConfig, event) {
    if (formConfig.submitOnChange) this._onSubmitForm(formConfig, event);
  }

  async submit(submitOptions = {}) {
    const { handler } = this.options.form;
    if (!handler || !this.form) throw new Error(`${this.constructor.name} has no form to submit.`);
    const event = new SubmitEvent("submit", { cancelable: true });
    return handler.call(this, event, this.form, new FormDataExtended(this.form), submitOptions);
  }

  _createContextMenu(handler, selector, { container, hookName = "get{}ContextOptions", ...options } = {}) {
    const entries = handler.call(this);
    this._callHooks(hookName, entries);
    if (entries.length === 0) return null;
    return new ContextMenu(container ?? this.#element, selector, entries, { jQuery: false, ...options });
  }

  _canRender() {}
  async _preFirstRender() {}
  async _onFirstRender() {}
  async _preRender() {}
  async _onRender() {}
  async _postRender() {}
  async _preClose() {}
  _onClose() {}
  _prePosition() {}
  _onPosition() {}
  _onClickAction() {}
}

/** V14 adds these getter-only names, so a subclass that assigns to one fails there. */
export function addV14Members() {
  Object.defineProperties(ApplicationV2.prototype, {
    parent: { get: () => null },
    children: { get: () => new Map() },
  });
}
