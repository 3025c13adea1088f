import * as fields from "../data/fields.js";
import { DataModel } from "../data/model.js";
import { runtime } from "../runtime.js";
import { expandObject, getProperty, mergeObject } from "../utils.js";
import { image, listed, typed } from "./common-fields.js";
import { Document } from "./document.js";
import { tokenAppearance } from "./token.js";
import { getDocumentClass } from "./uuid.js";

class PrototypeToken extends DataModel {
  static defineSchema() {
    return { ...tokenAppearance(), flags: new fields.ObjectField() };
  }
}

const isPlaced = (token) => token.parent.tokens.get(token.id) === token;

export class Actor extends Document {
  static documentName = "Actor";
  static createPermission = "ACTOR_CREATE";
  static DEFAULT_ICON = "icons/svg/mystery-man.svg";

  static getDefaultArtwork() {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  static defineSchema() {
    return {
      ...super.defineSchema(),
      ...listed(),
      ...typed("Actor"),
      img: image((data) => this.implementation.getDefaultArtwork(data).img),
      prototypeToken: new fields.EmbeddedDataField(PrototypeToken),
    };
  }

  _configure(options) {
    super._configure(options);
    this.statuses = new Set();
    this.overrides = {};
    Object.defineProperty(this, "_completedActiveEffectPhases", { value: new Set() });
  }

  async _preCreate(data, options, user) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { texture } = this.constructor.getDefaultArtwork(this._source);
    const src = data.prototypeToken?.texture?.src ?? data.img ?? texture.src;
    this.updateSource({ prototypeToken: { name: data.prototypeToken?.name || this.name, texture: { src } } });
  }

  get isToken() {
    return !!this.parent;
  }

  get token() {
    return this.parent;
  }

  get itemTypes() {
    return this.items.documentsByType;
  }

  get inCombat() {
    return !!game.combat?.getCombatantsByActor(this).length;
  }

  *allApplicableEffects() {
    yield* this.effects;
    for (const item of this.items) for (const effect of item.effects) if (effect.transfer) yield effect;
  }

  get appliedEffects() {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }

  get temporaryEffects() {
    return this.appliedEffects.filter((effect) => effect.isTemporary);
  }

  prepareData() {
    super.prepareData();
    if (runtime.generation >= 14) this.applyActiveEffects("final");
  }

  prepareBaseData() {
    if (runtime.generation >= 14) clearEffects(this);
  }

  prepareEmbeddedDocuments() {
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects(runtime.generation >= 14 ? "initial" : undefined);
  }

  applyActiveEffects(phase) {
    if (runtime.generation < 14) clearEffects(this);
    else if (!phase) throw new Error("Actor#applyActiveEffects must be called with a phase on V14.");
    else if (this._completedActiveEffectPhases.has(phase)) {
      throw new Error(`The "${phase}" phase of active effects has already been applied to ${this.name}.`);
    } else this._completedActiveEffectPhases.add(phase);

    const changes = [];
    for (const effect of this.appliedEffects) {
      for (const status of effect.statuses) this.statuses.add(status);
      changes.push(...effect._changesIn(phase));
    }
    for (const change of changes.sort((a, b) => a.priority - b.priority)) {
      mergeObject(this.overrides, expandObject(change.effect._applyChange(this, change)));
    }
  }

  async toggleStatusEffect(statusId, { active, overlay = false } = {}) {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to Actor#toggleStatusEffect`);
    const matches = ({ id, statuses }) =>
      status._id ? id === status._id : statuses.size === 1 && statuses.has(statusId);
    const ids = this.effects.filter(matches).map(({ id }) => id);
    if (ids.length) {
      if (!active) await this.deleteEmbeddedDocuments("ActiveEffect", ids);
      return !!active;
    }
    if (active === false) return undefined;
    const effect = await getDocumentClass("ActiveEffect").fromStatusEffect(statusId);
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return getDocumentClass("ActiveEffect").create(effect, { parent: this, keepId: true });
  }

  /** A bar is held between 0 and its maximum. */
  async modifyTokenAttribute(attribute, value, isDelta = false, isBar = true) {
    const found = getProperty(this.system, attribute);
    const current = isBar ? found.value : found;
    const next = isDelta ? current + value : value;
    if (next === current) return this;
    const updates = isBar
      ? { [`system.${attribute}.value`]: Math.clamp(next, 0, found.max) }
      : { [`system.${attribute}`]: next };
    const allowed = Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this);
    return allowed ? this.update(updates) : this;
  }

  getRollData() {
    return this.system;
  }

  /** Deleted tokens and unsaved ones are listed too. */
  getDependentTokens({ scenes = game.scenes.contents, linked = false } = {}) {
    if (this.isToken) return [scenes].flat().includes(this.token.parent) ? [this.token] : [];
    const belongs = (token) => token.actorId === this.id && (token.actorLink || !linked);
    return [scenes].flat().flatMap((scene) => [...scene._strayTokens, ...scene.tokens].filter(belongs));
  }

  getActiveTokens(linked = false, document = false) {
    if (!canvas.ready) return [];
    const tokens = this.getDependentTokens({ scenes: canvas.scene, linked }).filter(isPlaced);
    return document ? tokens : tokens.map((token) => token.object);
  }

  async getTokenDocument(data = {}, options = {}) {
    const source = mergeObject({ ...this.prototypeToken.toObject(), actorId: this.id }, data);
    const token = new (getDocumentClass("Token"))(source, options);
    token.parent?._strayTokens.push(token);
    return token;
  }

  /** What an unlinked token has not changed follows this actor. */
  _updateDependents() {
    if (this.pack) return;
    for (const token of this.getDependentTokens().filter(isPlaced)) {
      if (token.actorLink || !token._syntheticActor) continue;
      token.reset();
      token.actor?.render();
    }
  }

  _onUpdate(changed, options, userId) {
    super._onUpdate(changed, options, userId);
    renderTracker(this);
  }

  _onCreateDescendantDocuments(...args) {
    super._onCreateDescendantDocuments(...args);
    renderTracker(this);
  }

  _onUpdateDescendantDocuments(...args) {
    super._onUpdateDescendantDocuments(...args);
    renderTracker(this);
  }

  _onDeleteDescendantDocuments(...args) {
    super._onDeleteDescendantDocuments(...args);
    renderTracker(this);
  }
}

function clearEffects(actor) {
  actor.overrides = {};
  actor.statuses.clear();
  actor._completedActiveEffectPhases.clear();
}

/** Core redraws the tracker for an actor only through its tokens on the canvas, and never sorts it again. */
function renderTracker(actor) {
  if (actor.getActiveTokens(false, true).some((token) => token.inCombat)) ui.combat.render();
}

export class Item extends Document {
  static documentName = "Item";
  static createPermission = "ITEM_CREATE";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  static getDefaultArtwork() {
    return { img: this.DEFAULT_ICON };
  }

  static defineSchema() {
    const img = image((data) => this.implementation.getDefaultArtwork(data).img);
    return { ...super.defineSchema(), ...listed(), ...typed("Item"), img };
  }

  get actor() {
    return this.parent;
  }

  get isOwned() {
    return this.isEmbedded;
  }

  get transferredEffects() {
    return this.effects.filter((effect) => effect.transfer);
  }

  getRollData() {
    return this.system;
  }
}
