import { parse } from "../dom.js";
import { loadTemplates, renderTemplate } from "../templates.js";

function parsePart(partId, part, html) {
  const holder = document.createElement("div");
  holder.append(parse(html).content);
  if (part.root) return holder;
  if (holder.children.length !== 1) {
    throw new Error(`Template part "${partId}" must render a single HTML element.`);
  }
  const element = holder.firstElementChild;
  element.dataset.applicationPart = partId;
  element.classList.add(...(part.classes ?? []));
  return element;
}

export function HandlebarsApplicationMixin(BaseApplication) {
  return class HandlebarsApplication extends BaseApplication {
    static PARTS = {};

    #descriptors = {};
    #parts = {};

    get parts() {
      return this.#parts;
    }

    _configureRenderOptions(options) {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    _configureRenderParts() {
      return foundry.utils.deepClone(this.constructor.PARTS);
    }

    async _preRender(context, options) {
      await super._preRender(context, options);
      const parts = options.parts.map((id) => this.#descriptors[id]).filter(Boolean);
      await loadTemplates(parts.flatMap((part) => [part.template, ...(part.templates ?? [])]));
    }

    async _preparePartContext(partId, context) {
      context.partId = `${this.id}-${partId}`;
      return context;
    }

    async _renderHTML(context, options) {
      const rendered = {};
      for (const partId of options.parts) {
        const part = this.#descriptors[partId];
        if (!part) throw new Error(`"${partId}" is not a part of ${this.constructor.name}.`);
        const partContext = await this._preparePartContext(partId, context, options);
        rendered[partId] = parsePart(partId, part, await renderTemplate(part.template, partContext));
        if (part.id) rendered[partId].id = `${this.id}-${part.id}`;
      }
      return rendered;
    }

    /** A part that is no longer listed stays in the window, and a new one goes last. */
    _replaceHTML(result, content, options) {
      for (const [partId, rendered] of Object.entries(result)) {
        const { root } = this.#descriptors[partId];
        const prior = root ? content : content.querySelector(`[data-application-part="${partId}"]`);
        const element = root ? content : rendered;
        const state = {};
        if (prior) this._preSyncPartState(partId, rendered, prior, state);
        if (root) content.replaceChildren(...rendered.children);
        else if (prior) prior.replaceWith(rendered);
        else content.append(rendered);
        if (prior) this._syncPartState(partId, element, prior, state);
        this._attachPartListeners(partId, element, options);
        this.#parts[partId] = element;
      }
    }

    /** Focus survives only on an element with an id or a name. Typed text and the caret do not. */
    _preSyncPartState(partId, newElement, priorElement, state) {
      const focused = priorElement.querySelector(":focus");
      if (focused?.id) state.focus = `#${CSS.escape(focused.id)}`;
      else if (focused?.name) state.focus = `${focused.tagName}[name="${focused.name}"]`;
      state.scrollPositions = (this.#descriptors[partId].scrollable ?? []).flatMap((selector) => {
        const [before, after] = [priorElement, newElement].map((e) =>
          selector ? e.querySelector(selector) : e,
        );
        return before && after ? [[after, before.scrollTop, before.scrollLeft]] : [];
      });
    }

    _syncPartState(partId, newElement, priorElement, state) {
      if (state.focus) newElement.querySelector(state.focus)?.focus();
      for (const [element, scrollTop, scrollLeft] of state.scrollPositions) {
        Object.assign(element, { scrollTop, scrollLeft });
      }
    }

    _attachPartListeners(partId, element) {
      for (const [selector, config] of Object.entries(this.#descriptors[partId].forms ?? {})) {
        const form = element.matches(selector) ? element : element.querySelector(selector);
        form.addEventListener("submit", (event) => this._onSubmitForm(config, event));
        form.addEventListener("change", (event) => this._onChangeForm(config, event));
      }
    }

    _tearDown(options) {
      super._tearDown(options);
      this.#parts = {};
    }
  };
}
