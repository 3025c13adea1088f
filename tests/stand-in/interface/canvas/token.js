import { isVisible } from "../../client/vision.js";
import { h, trackPointer } from "../dom.js";
import { Graphics, svg } from "./graphics.js";

const DOUBLE_CLICK_MS = 250;
const DRAG_THRESHOLD = 6;

export class Token {
  element;
  bars = { bar1: new Graphics(), bar2: new Graphics() };
  #controlled = false;
  #lastRightClick = -Infinity;

  constructor(tokenDocument) {
    this.document = tokenDocument;
    this.element = h("div", {
      class: "token",
      "data-token-id": this.id,
      onpointerdown: (event) => event.button === 0 && this.#onPress(event),
      ondblclick: () =>
        this.actor?.testUserPermission(game.user, "LIMITED") && this.actor.sheet.render({ force: true }),
      oncontextmenu: (event) => this.#onRightClick(event),
    });
  }

  get id() {
    return this.document.id;
  }
  get name() {
    return this.document.name;
  }
  get actor() {
    return this.document.actor;
  }
  get scene() {
    return this.document.parent;
  }
  get isOwner() {
    return this.document.isOwner;
  }
  get x() {
    return this.document.x;
  }
  get y() {
    return this.document.y;
  }
  get w() {
    return this.document.width * this.scene.grid.size;
  }
  get h() {
    return this.document.height * this.scene.grid.size;
  }
  get center() {
    return { x: this.x + this.w / 2, y: this.y + this.h / 2 };
  }
  get controlled() {
    return this.#controlled;
  }
  get hover() {
    return this.element.matches(":hover");
  }
  get isTargeted() {
    return game.user.targets.has(this);
  }
  get isVisible() {
    return isVisible(this);
  }
  get visible() {
    return this.isVisible;
  }
  get combatant() {
    return this.document.combatant;
  }
  get inCombat() {
    return this.document.inCombat;
  }

  control({ releaseOthers = true } = {}) {
    if (releaseOthers) for (const other of canvas.tokens.controlled) if (other !== this) other.release();
    if (this.isOwner) this.#setControlled(true);
    return this.#controlled;
  }

  release() {
    if (canvas.tokens.hud.object === this) canvas.tokens.hud.close();
    this.#setControlled(false);
    return true;
  }

  #setControlled(controlled) {
    if (controlled === this.#controlled) return;
    this.#controlled = this.element.classList.toggle("controlled", controlled);
    // What the user sees depends on what they control.
    for (const token of canvas.tokens.placeables) token.refresh();
    Hooks.callAll("controlToken", this, controlled);
  }

  setTarget(targeted = true, { releaseOthers = true } = {}) {
    if (releaseOthers) {
      for (const other of [...game.user.targets])
        if (other !== this) other.setTarget(false, { releaseOthers: false });
    }
    if (targeted === this.isTargeted) return;
    game.user.targets[targeted ? "add" : "delete"](this);
    this.element.classList.toggle("targeted", targeted);
    Hooks.callAll("targetToken", game.user, this, targeted);
  }

  checkCollision(destination, { origin = this.center, type = "move", mode = "any" } = {}) {
    return CONFIG.Canvas.polygonBackends[type].testCollision(origin, destination, { type, mode });
  }

  ping() {
    this.element.animate({ boxShadow: ["0 0 0 0 #ff9829", "0 0 0 60px #ff982900"] }, 700);
  }

  /** Hover modes count as always, so that a picture shows what the viewer could see. */
  #mayShow(mode) {
    const { CONTROL, OWNER_HOVER, HOVER, OWNER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
    return [HOVER, ALWAYS].includes(mode) || ([CONTROL, OWNER_HOVER, OWNER].includes(mode) && this.isOwner);
  }

  refresh() {
    const { element, document: token } = this;
    if (!this.isVisible) return void element.replaceChildren();
    Object.assign(element.style, {
      left: `${this.x}px`,
      top: `${this.y}px`,
      width: `${this.w}px`,
      height: `${this.h}px`,
    });
    element.classList.toggle("concealed", token.hidden);
    const effects = (this.actor?.temporaryEffects ?? []).filter((effect) => effect.img);
    const statusIcon = (effect) =>
      h("img", { src: effect.img, alt: effect.name, class: effect.flags.core?.overlay ? "overlay" : null });
    element.replaceChildren(
      h("img", { class: "token-art", src: token.texture.src, alt: "" }),
      svg("svg", { class: "token-bars" }, this.bars.bar1.element, this.bars.bar2.element),
      h("div", { class: "token-statuses" }, effects.map(statusIcon)),
      h("span", { class: "nameplate" }, this.#mayShow(token.displayName) ? this.name : ""),
    );
    this.drawBars();
    Hooks.callAll("refreshToken", this, {});
  }

  drawBars() {
    for (const [number, name] of ["bar1", "bar2"].entries()) {
      const data =
        this.actor && this.#mayShow(this.document.displayBars) && this.document.getBarAttribute(name);
      if (data?.type === "bar" && data.max !== 0) this._drawBar(number, this.bars[name], data);
      else this.bars[name].clear();
    }
  }

  /** A value below 0 draws as empty. */
  _drawBar(number, bar, { value, max }) {
    const share = Math.min(Math.max(value / max, 0), 1);
    const height = Math.max(this.scene.grid.size / 12, 8);
    const color = number === 0 ? `hsl(${share * 100} 80% 45%)` : "#5b9be0";
    bar.clear().lineStyle(1, 0x000000).beginFill(0x000000, 0.5).drawRoundedRect(0, 0, this.w, height, 3);
    bar.beginFill(color).drawRoundedRect(0, 0, share * this.w, height, 2);
    bar.position.set(0, number === 0 ? this.h - height : 0);
    return true;
  }

  #onPress(event) {
    canvas.tokens.hud.close();
    if (!this.isOwner || !this.control({ releaseOthers: !event.shiftKey })) return;
    const { scale } = canvas.view;
    const snap = (value) => Math.round(value / canvas.grid.size) * canvas.grid.size;
    trackPointer(
      event,
      (x, y) => (this.element.style.translate = `${x / scale}px ${y / scale}px`),
      async (x, y) => {
        if (Math.hypot(x, y) > DRAG_THRESHOLD) {
          await this.document.update({ x: snap(this.x + x / scale), y: snap(this.y + y / scale) });
        }
        this.element.style.translate = "";
      },
    );
  }

  #onRightClick(event) {
    event.preventDefault();
    const isDouble = event.timeStamp - this.#lastRightClick < DOUBLE_CLICK_MS;
    this.#lastRightClick = event.timeStamp;
    const { hud } = canvas.tokens;
    if (isDouble) this.setTarget(!this.isTargeted, { releaseOthers: !event.shiftKey });
    if (isDouble || hud.object === this) hud.close();
    else if (this.isOwner && this.control()) hud.bind(this);
  }
}
