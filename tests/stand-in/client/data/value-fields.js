/**
 * The fields that need nothing from a tab. Input is cleaned first and validated second.
 * Tabs in Node share one instance of this module, which is much faster, so it must use no global of Foundry's.
 */
import { copy, isId, isPlain } from "../wire.js";

/** Marks source data as clean already, so that a model adopts it as it is. */
const ADOPT = Symbol.for("stand-in.adopt");

export class DataField {
  constructor(options = {}, { name, parent } = {}) {
    this.options = options;
    this.name = name;
    this.parent = parent;
    Object.assign(this, this.constructor._defaults, options);
  }

  static get _defaults() {
    return { required: false, nullable: false, initial: undefined, readonly: false, label: "", hint: "" };
  }

  get fieldPath() {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  _adopt(field, name) {
    if (!(field instanceof DataField)) throw new Error(`The "${name}" field is not a DataField.`);
    if (field.parent) throw new Error(`The "${name}" field already belongs to some other parent.`);
    field.name = name;
    field.parent = this;
    return field;
  }

  getInitialValue(data) {
    if (typeof this.initial === "function") return this.initial(data);
    if (this.initial !== undefined) return copy(this.initial);
    if (!this.required) return undefined;
    return this._emptyValue();
  }

  _emptyValue() {
    return this.nullable ? null : undefined;
  }

  clean(value, options = {}) {
    if (value === null && this.nullable) return null;
    const given = value ?? this.getInitialValue(options.source);
    return given === undefined || given === null ? given : this._cleanType(this._cast(given), options);
  }

  _cast(value) {
    return value;
  }

  _cleanType(value) {
    return value;
  }

  /** Returns nothing for a valid value, and otherwise `{message}`. */
  validate(value, options = {}) {
    try {
      this._check(value, options);
      return undefined;
    } catch (error) {
      return { message: error.message, unresolved: true, asError: () => error };
    }
  }

  _check(value, options) {
    if (value === undefined) return this.required ? this._fail("may not be undefined") : undefined;
    if (value === null) return this.nullable ? undefined : this._fail("may not be null");
    if (this._validateType(value, options) === false || this.options.validate?.(value, options) === false) {
      this._fail(this.validationError ?? "is not a valid value");
    }
  }

  _fail(reason) {
    throw new Error(`${this.fieldPath}: ${reason}`);
  }

  _checkChoice(value) {
    if (!this.choices) return;
    const choices = typeof this.choices === "function" ? this.choices() : this.choices;
    const valid = Array.isArray(choices) ? choices.includes(value) : Object.hasOwn(choices, value);
    if (!valid) this._fail(`${value} is not a valid choice`);
  }

  _validateType() {}

  initialize(value) {
    return value;
  }

  toObject(value) {
    return value;
  }

  _getField(path) {
    return path.length ? undefined : this;
  }
}

export class AnyField extends DataField {}

export class BooleanField extends DataField {
  static get _defaults() {
    return { ...super._defaults, required: true, initial: false };
  }

  _cast(value) {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class NumberField extends DataField {
  constructor(options = {}, context) {
    super(options, context);
    if (this.choices) this.nullable = options.nullable ?? false;
  }

  static get _defaults() {
    return { ...super._defaults, nullable: true, integer: false, positive: false };
  }

  _cast(value) {
    return value === "" && this.nullable ? null : Number(value);
  }

  _cleanType(value) {
    if (value === null) return null;
    let number = this.integer ? Math.round(value) : value;
    if (this.step) number = Number((Math.round(number / this.step) * this.step).toFixed(8));
    if (typeof this.min === "number") number = Math.max(number, this.min);
    if (typeof this.max === "number") number = Math.min(number, this.max);
    return number;
  }

  _validateType(value) {
    if (!Number.isFinite(value)) this._fail("must be a finite number");
    if (this.positive && value <= 0) this._fail("must be a positive number");
    this._checkChoice(value);
  }
}

export class IntegerSortField extends NumberField {
  static get _defaults() {
    return { ...super._defaults, required: true, nullable: false, integer: true, initial: 0 };
  }
}

export class StringField extends DataField {
  constructor(options = {}, context) {
    super(options, context);
    if (!this.choices) return;
    this.nullable = options.nullable ?? false;
    this.blank = options.blank ?? false;
  }

  static get _defaults() {
    return { ...super._defaults, blank: true, trim: true };
  }

  _emptyValue() {
    return this.blank ? "" : super._emptyValue();
  }

  _cast(value) {
    return String(value);
  }

  _cleanType(value) {
    const text = this.trim ? value.trim() : value;
    return text === "" && !this.blank && this.nullable ? null : text;
  }

  _validateType(value) {
    if (typeof value !== "string") this._fail("must be a string");
    if (value === "") return this.blank ? undefined : this._fail("may not be a blank string");
    this._checkChoice(value);
    this._checkText(value);
  }

  _checkText() {}
}

export class HTMLField extends StringField {
  static get _defaults() {
    return { ...super._defaults, required: true };
  }
}

class NullableStringField extends StringField {
  static get _defaults() {
    return { ...super._defaults, nullable: true, blank: false, initial: null };
  }
}

export class ColorField extends NullableStringField {
  _checkText(value) {
    if (!/^#[0-9a-f]{6}$/i.test(value)) this._fail("must be a valid color string");
  }
}

export class FilePathField extends NullableStringField {
  constructor(options = {}, context) {
    super(options, context);
    if (!this.categories?.length) throw new Error("A FilePathField needs at least one category.");
  }

  _checkText(value) {
    const image = /\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$|^data:image\//i;
    if (this.categories.join() === "IMAGE" && !image.test(value))
      this._fail("does not have a valid file extension");
  }
}

export class DocumentIdField extends NullableStringField {
  static get _defaults() {
    return { ...super._defaults, required: true, readonly: true };
  }

  _cast(value) {
    return value._id ?? String(value);
  }

  _checkText(value) {
    if (!isId(value)) this._fail("must be a valid 16-character alphanumeric ID");
  }
}

export class JSONField extends StringField {
  static get _defaults() {
    return { ...super._defaults, blank: false, trim: false };
  }

  _cast(value) {
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  _checkText(value) {
    JSON.parse(value);
  }

  initialize(value) {
    return typeof value === "string" ? JSON.parse(value) : value;
  }
}

export class ObjectField extends DataField {
  static get _defaults() {
    return { ...super._defaults, required: true };
  }

  _emptyValue() {
    return this.nullable ? null : {};
  }

  _cast(value) {
    const object = value.toObject?.() ?? value;
    return isPlain(object) ? object : {};
  }

  _validateType(value) {
    if (!isPlain(value)) this._fail("must be an object");
  }

  initialize(value) {
    return copy(value);
  }

  toObject(value) {
    return copy(value);
  }
}

export class TypedObjectField extends ObjectField {
  constructor(element, options, context) {
    super(options, context);
    this.element = this._adopt(element, "element");
  }

  _map(value, transform) {
    if (!value) return value;
    const mapped = {};
    for (const key in value) mapped[key] = transform(value[key]);
    return mapped;
  }

  _cleanType(value, options) {
    const cleaned = this._map(value, (entry) => this.element.clean(entry, options));
    for (const key in cleaned) if (this.validateKey?.(key) === false) delete cleaned[key];
    return cleaned;
  }

  _validateType(value, options) {
    super._validateType(value);
    for (const key in value) this.element._check(value[key], options);
  }

  initialize(value, model) {
    return this._map(value, (entry) => this.element.initialize(entry, model));
  }

  toObject(value) {
    return this._map(value, (entry) => this.element.toObject(entry));
  }

  _getField(path) {
    return path.length ? this.element._getField(path.slice(1)) : this;
  }
}

export class SchemaField extends DataField {
  constructor(fields, options, context) {
    super(options, context);
    this.fields = { ...fields };
    this._list = Object.entries(fields).map(([name, field]) => this._adopt(field, name));
  }

  static get _defaults() {
    return { ...super._defaults, required: true };
  }

  [Symbol.iterator]() {
    return this._list.values();
  }

  keys() {
    return Object.keys(this.fields);
  }

  values() {
    return [...this._list];
  }

  entries() {
    return Object.entries(this.fields);
  }

  has(name) {
    return Object.hasOwn(this.fields, name);
  }

  get(name) {
    return this.has(name) ? this.fields[name] : undefined;
  }

  getField(path) {
    return this._getField(typeof path === "string" ? path.split(".") : path);
  }

  _getField(path) {
    return path.length ? this.get(path[0])?._getField(path.slice(1)) : this;
  }

  _emptyValue() {
    return this.nullable ? null : {};
  }

  _cast(value) {
    return typeof value === "object" ? (value.toObject?.() ?? value) : {};
  }

  /** Unknown keys are dropped, and missing ones take their initial values. */
  _cleanType(data, options) {
    const inner = options.source ? options : { ...options, source: data };
    const cleaned = {};
    for (const field of this._list) {
      if (options.partial && !(field.name in data)) continue;
      const value = field.clean(data[field.name], inner);
      if (value !== undefined) cleaned[field.name] = value;
    }
    return cleaned;
  }

  _validateType(data, options) {
    for (const field of this._list) field._check(data[field.name], options);
  }

  /** Makes this a model's schema. A field with `_install` is a getter there; the rest are assigned. */
  _installOn(prototype) {
    for (const field of this._list) field._install?.(prototype);
    this._assigned = this._list.filter((field) => !field._install);
  }

  _initializeModel(model, source, options) {
    for (const field of this._assigned) {
      const { name } = field;
      const value = field.initialize(source[name], model, options);
      if (value === undefined || model[name] !== value) model[name] = value;
    }
  }

  initialize(value, model) {
    if (!value) return value;
    const data = {};
    for (const field of this._list) data[field.name] = field.initialize(value[field.name], model);
    return data;
  }

  toObject(value) {
    if (!value) return value;
    return Object.fromEntries(this._list.map((field) => [field.name, field.toObject(value[field.name])]));
  }
}

export class EmbeddedDataField extends SchemaField {
  constructor(model, options, context) {
    super(model.defineSchema(), options, context);
    this.model = model;
  }

  _cleanType(data, options) {
    return super._cleanType(this.model.migrateData(data), { ...options, source: undefined });
  }

  initialize(value, parent) {
    return value && new this.model(value, { parent, [ADOPT]: true });
  }
}

export class ArrayField extends DataField {
  constructor(element, options, context) {
    super(options, context);
    this.element = this._adopt(element, "element");
  }

  static get _defaults() {
    return { ...super._defaults, required: true };
  }

  _emptyValue() {
    return [];
  }

  /** An object keyed by index, as `list.0.x` expands to, becomes the whole array. */
  _cast(value) {
    if (Array.isArray(value)) return value;
    if (value instanceof Set) return [...value];
    if (!isPlain(value)) return [value];
    const list = [];
    for (const key in value) if (/^\d+$/.test(key)) list[key] = value[key];
    return [...list];
  }

  _cleanType(value, options) {
    const whole = options.partial ? { ...options, partial: false } : options;
    return value.map((entry) => this.element.clean(entry, whole));
  }

  _validateType(value, options) {
    if (value.length < this.min) this._fail(`cannot have fewer than ${this.min} elements`);
    if (value.length > this.max) this._fail(`cannot have more than ${this.max} elements`);
    for (const entry of value) this.element._check(entry, options);
  }

  initialize(value, model) {
    return value && value.map((entry) => this.element.initialize(entry, model));
  }

  toObject(value) {
    return value && [...value].map((entry) => this.element.toObject(entry));
  }

  _getField(path) {
    return path.length ? this.element._getField(path[0] === "element" ? path.slice(1) : path) : this;
  }
}

export class SetField extends ArrayField {
  initialize(value, model) {
    return value && new Set(super.initialize(value, model));
  }
}

/** One of several schemas, chosen by the value's `type`. */
export class TypedSchemaField extends DataField {
  constructor(types, options, context) {
    super(options, context);
    this.types = {};
    for (const [type, shape] of Object.entries(types)) {
      const tag = () => new StringField({ required: true, blank: false, initial: type });
      let field = shape;
      if (isPlain(shape)) field = new SchemaField({ type: tag(), ...shape });
      else if (typeof shape === "function") field = new EmbeddedDataField(shape);
      if (!field.has("type")) throw new Error(`The "${type}" schema must have a "type" StringField.`);
      this.types[type] = this._adopt(field, type);
    }
  }

  static get _defaults() {
    return { ...super._defaults, required: true };
  }

  _cleanType(value, options) {
    return this.types[value.type]?.clean(value, options) ?? value;
  }

  _validateType(value, options) {
    if (!this.types[value.type]) this._fail("does not have a valid type");
    this.types[value.type]._check(value, options);
  }

  initialize(value, model) {
    return value && this.types[value.type].initialize(value, model);
  }

  toObject(value) {
    return value && this.types[value.type].toObject(value);
  }

  _getField(path) {
    return path.length ? this.types[path[0]]?._getField(path.slice(1)) : this;
  }
}
