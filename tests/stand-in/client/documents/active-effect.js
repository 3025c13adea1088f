import * as fields from "../data/fields.js";
import { onlyOn, runtime } from "../runtime.js";
import { getProperty, setProperty } from "../utils.js";
import { copy } from "../wire.js";
import { flag, image, name, number, object, text, typed } from "./common-fields.js";
import { Document } from "./document.js";

/** V13's numbered modes, by V14's names. */
const MODES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

const COMBINE = {
  add: (current, delta) => (typeof current === "boolean" ? current || delta : current + delta),
  subtract: (current, delta) => current - delta,
  multiply: (current, delta) => current * delta,
  downgrade: (current, delta) => (delta < current ? delta : current),
  upgrade: (current, delta) => (delta > current ? delta : current),
  override: (current, delta) => delta,
};

export class ActiveEffect extends Document {
  static documentName = "ActiveEffect";

  static defineSchema() {
    const change = () =>
      new fields.SchemaField({ key: text(), value: text(), mode: number(2), priority: number(null) });
    return {
      ...super.defineSchema(),
      ...typed("ActiveEffect", "base"),
      name: name(),
      img: image(),
      description: new fields.HTMLField(),
      disabled: flag(),
      duration: object(),
      origin: text(null, { nullable: true, blank: false }),
      transfer: flag(true),
      statuses: new fields.SetField(name()),
      sort: new fields.IntegerSortField(),
      ...(runtime.generation < 14 ? { changes: new fields.ArrayField(change()) } : { showIcon: number(1) }),
    };
  }

  /** V14 converts effects that were stored by V13. */
  static migrateData(source) {
    if (runtime.generation >= 14 && source.changes) {
      const changes = source.changes.map(({ mode = 2, ...change }) => ({ ...change, type: MODES[mode] }));
      source.system = { ...source.system, changes };
      delete source.changes;
    }
    return super.migrateData(source);
  }

  async _preCreate(data, options, user) {
    if (data.changes?.length) onlyOn(13, "An effect's top-level `changes`");
    if (data.system?.changes?.length && this.type === "base") onlyOn(14, "An effect's `system.changes`");
    return super._preCreate(data, options, user);
  }

  static async fromStatusEffect(statusId, options = {}) {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to ActiveEffect.fromStatusEffect`);
    if ("label" in status || "icon" in status)
      throw new Error(`The status "${statusId}" must use name and img.`);
    const data = { ...copy(status), name: game.i18n.localize(status.name) };
    data.statuses = [...new Set([statusId, ...(status.statuses ?? [])])];
    return this.implementation._fromStatusEffect(statusId, data, options);
  }

  static async _fromStatusEffect(statusId, data, options) {
    return new this(data, options);
  }

  get isSuppressed() {
    return this.system.isSuppressed ?? false;
  }

  get active() {
    return !this.disabled && !this.isSuppressed;
  }

  get isTemporary() {
    return this.statuses.size > 0 || Object.values(this.duration).some((length) => length > 0);
  }

  get target() {
    return this.parent?.documentName === "Item" && this.transfer ? this.parent.parent : this.parent;
  }

  /** This effect's changes for one of V14's phases, or all of them on V13, in one form. */
  _changesIn(phase) {
    const changes = phase
      ? (this.system.changes ?? []).filter((change) => (change.phase ?? "initial") === phase)
      : this.changes.map((change) => ({ ...change, type: MODES[change.mode] }));
    return changes.map(({ key, value, type = "add", priority }) => {
      const usual = MODES.indexOf(type === "subtract" ? "add" : type) * 10;
      return { key, value, type, priority: priority ?? usual, effect: this };
    });
  }

  _applyChange(actor, { key, value, type }) {
    if (!key || !COMBINE[type]) return {};
    const current = getProperty(actor, key) ?? null;
    const field = key.startsWith("system.") ? actor.system.schema?.getField(key.slice(7)) : undefined;
    let delta = value;
    if (field) delta = field._cast(value);
    else if (typeof current === "number") delta = Number(value) || 0;
    else if (typeof current === "boolean") delta = String(value) === "true";
    let next = current === null ? delta : COMBINE[type](current, delta);
    if (field) next = field.clean(next);
    if (field?.validate(next)) return {};
    setProperty(actor, key, next);
    return { [key]: next };
  }
}
