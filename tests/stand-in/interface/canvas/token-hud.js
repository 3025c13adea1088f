import { ApplicationV2 } from "../api/application.js";
import { BuiltApplicationMixin } from "../api/built-application.js";
import { h, icon, localize } from "../dom.js";

function control(action, label, iconName, active, attributes = {}) {
  const classes = `control-icon ${active ? "active" : ""}`;
  return h(
    "button",
    {
      type: "button",
      class: classes,
      "data-action": action,
      "aria-label": label,
      "data-tooltip": "",
      ...attributes,
    },
    icon(`fa-solid ${iconName}`),
  );
}

export class TokenHUD extends BuiltApplicationMixin(ApplicationV2) {
  static DEFAULT_OPTIONS = {
    id: "token-hud",
    tag: "form",
    classes: ["placeable-hud"],
    window: { frame: false, positioned: false },
    actions: {
      combat() {
        this.document.toggleCombatant();
      },
      effect: { handler: this.#toggleStatus, buttons: [0, 2] },
      target() {
        this.object.setTarget(!this.object.isTargeted, { releaseOthers: false });
        this.render();
      },
      togglePalette() {
        this.#paletteOpen = this.element.querySelector(".palette").classList.toggle("active");
      },
      visibility() {
        this.document.update({ hidden: !this.document.hidden });
      },
    },
  };

  #object;
  #paletteOpen = false;

  get object() {
    return this.#object;
  }
  get document() {
    return this.#object?.document;
  }
  get actor() {
    return this.document?.actor;
  }

  async bind(token) {
    await this.close();
    [this.#object, this.#paletteOpen] = [token, false];
    await this.render({ force: true });
  }

  _onClose() {
    this.#object = undefined;
  }

  _insertElement(element) {
    document.getElementById("hud").append(element);
  }

  _build() {
    const token = this.#object;
    const { left, top, width, height } = token.element.getBoundingClientRect();
    Object.assign(this.element.style, {
      left: `${left}px`,
      top: `${top}px`,
      width: `${width}px`,
      height: `${height}px`,
    });
    const bar = (name) => {
      const data = this.document.getBarAttribute(name);
      const input =
        data &&
        h("input", {
          type: "text",
          name,
          value: data.value,
          disabled: !data.editable,
          "aria-label": data.attribute,
          onfocus: () => input.select(),
        });
      return h("div", { class: `attribute ${name}` }, input);
    };
    const statuses = CONFIG.statusEffects
      .filter(({ hud }) => hud !== false && (hud?.actorTypes?.includes(this.actor?.type) ?? true))
      .map(({ id, name, img }) =>
        h("img", {
          class: `effect-control ${this.actor?.statuses.has(id) ? "active" : ""}`,
          src: img,
          alt: localize(name),
          "data-action": "effect",
          "data-status-id": id,
          "data-tooltip-text": localize(name),
        }),
      );
    return [
      h(
        "div",
        { class: "col left" },
        game.user.isGM && control("visibility", "Toggle Visibility", "fa-user-ninja", this.document.hidden),
      ),
      h("div", { class: "col middle" }, bar("bar2"), bar("bar1")),
      h(
        "div",
        { class: "col right" },
        control("togglePalette", "Assign Status Effects", "fa-person-rays", false, {
          "data-palette": "effects",
        }),
        h(
          "div",
          { class: `palette status-effects ${this.#paletteOpen ? "active" : ""}`, "data-palette": "effects" },
          statuses,
        ),
        control("target", "Toggle Target State", "fa-bullseye", token.isTargeted),
        control("combat", "Toggle Combat State", "fa-shield-halved", token.inCombat),
      ),
    ];
  }

  _attachFrameListeners() {
    super._attachFrameListeners();
    this.element.addEventListener("contextmenu", (event) => event.preventDefault());
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !event.target.matches("input")) return;
      event.preventDefault();
      event.target.blur();
    });
  }

  /** "-3" and "+3" are changes; "3" and "=-3" are new values. */
  async _onChangeForm(formConfig, { target }) {
    if (!["bar1", "bar2"].includes(target.name)) return;
    const text = target.value.trim();
    const value = Number(text.replace(/^=/, ""));
    if (!text || Number.isNaN(value)) return void this.render();
    const { attribute, type } = this.document.getBarAttribute(target.name);
    await this.actor.modifyTokenAttribute(attribute, value, /^[+-]/.test(text), type === "bar");
  }

  static async #toggleStatus(event, target) {
    const { statusId } = target.dataset;
    await this.actor?.toggleStatusEffect(statusId, {
      active: !target.classList.contains("active"),
      overlay: event.button === 2,
    });
  }
}
