import { expandObject } from "../utils.js";
import { applyDiff, bareKey, copy, isDeletion, isPlain, isReplacement, same } from "../wire.js";
import { EmbeddedCollectionField, SchemaField } from "./fields.js";
import { fromWire, toWire } from "./operators.js";

const ADOPT = Symbol.for("stand-in.adopt");
const schemas = new WeakMap();

export class DataModel {
  static LOCALIZATION_PREFIXES = [];

  #parent;
  #schema;
  #source;

  constructor(data = {}, options = {}) {
    const adopted = options[ADOPT];
    this.#parent = options.parent ?? null;
    this.#schema = this.constructor.schema;
    this.#source = adopted ? data : this._initializeSource(data, options);
    this._configure(options);
    if (!adopted) this.validate({ strict: options.strict ?? true });
    this._initialize(options);
  }

  static defineSchema() {
    throw new Error(`The ${this.name} subclass of DataModel must define its Document schema`);
  }

  static get schema() {
    let schema = schemas.get(this);
    if (!schema) {
      schemas.set(this, (schema = new SchemaField(this.defineSchema())));
      schema._installOn(this.prototype);
    }
    return schema;
  }

  get schema() {
    return this.#schema;
  }

  get parent() {
    return this.#parent;
  }

  get _source() {
    return this.#source;
  }

  set _source(source) {
    this.#source = source;
  }

  static migrateData(source) {
    return source;
  }

  static cleanData(source = {}, options = {}) {
    return this.schema.clean(source, options);
  }

  static validateJoint() {}

  static fromSource(source, options = {}) {
    return new this(source, options);
  }

  _initializeSource(data) {
    const source = this.constructor.migrateData(data.toObject?.() ?? expandObject(data));
    if (!source) throw new Error(`${this.constructor.name}.migrateData must return the data.`);
    return this.constructor.cleanData(source);
  }

  _configure() {}

  _initialize(options) {
    this.#schema._initializeModel(this, this.#source, options);
  }

  reset() {
    this._initialize({});
  }

  validate({ changes, strict = true } = {}) {
    try {
      if (changes) diffOf(this, toWire(expandObject(changes), expandObject), {});
      else {
        this.schema._check(this._source, { source: this._source });
        this.constructor.validateJoint(this._source);
      }
      return true;
    } catch (cause) {
      if (!strict) return false;
      throw new Error(`${this.constructor.name} validation errors: ${cause.message}`, { cause });
    }
  }

  updateSource(changes = {}, options = {}) {
    const diff = diffOf(this, toWire(expandObject(changes), expandObject), options);
    if (!options.dryRun) {
      applyDiff(this._source, diff, this.documentName);
      this.reset();
    }
    return fromWire(diff);
  }

  clone(changes = {}, context = {}) {
    const data = applyDiff(this.toObject(), toWire(expandObject(changes), expandObject));
    return new this.constructor(data, { parent: this.parent, ...context });
  }

  toObject(source = true) {
    return source ? copy(this._source) : this.schema.toObject(this);
  }

  toJSON() {
    return this.toObject(true);
  }
}

export class TypeDataModel extends DataModel {
  static get schema() {
    const schema = super.schema;
    schema.name ??= "system";
    return schema;
  }

  prepareBaseData() {}
  prepareDerivedData() {}
  async _preCreate() {}
  async _preUpdate() {}
  async _preDelete() {}
  _onCreate() {}
  _onUpdate() {}
  _onDelete() {}
}

/** Cleans and validates changes, given in the wire's syntax, and returns what differs from the model's source. */
export function diffOf(model, given, options) {
  const { schema, _source: current } = model;
  const changes = {};
  const rowDiffs = {};
  const candidate = { ...current };
  const touched = [];
  for (const key in given) {
    const field = schema.get(bareKey(key));
    if (!field || field.name === "_id") continue;
    const replace = isReplacement(key) || (options.recursive === false && !isDeletion(key));
    const wireKey = replace && typeof given[key] === "object" ? `==${field.name}` : key;
    if (field instanceof EmbeddedCollectionField) {
      const rows = model.collections[field.name]._diffRows(given[key], { ...options, replace });
      if (replace || rows.length) rowDiffs[wireKey] = rows;
      continue;
    }
    changes[wireKey] = given[key];
    touched.push(field);
    if (field.name in current) candidate[field.name] = copy(current[field.name]);
  }
  if (schema.has("system") && changes.type && changes.type !== current.type && !("==system" in changes)) {
    throw new Error("The type of a Document can be changed only if the system field is force-replaced.");
  }
  applyDiff(candidate, changes);
  const context = { source: candidate };
  for (const field of touched) {
    candidate[field.name] = field.clean(candidate[field.name], context);
    field._check(candidate[field.name], context);
  }
  model.constructor.validateJoint(candidate);
  return Object.assign(project(changes, current, candidate, options.diff === false), rowDiffs);
}

/** The cleaned values at the keys that `changes` names, without those that stay as they are. */
function project(changes, current, cleaned, keepAll) {
  const diff = {};
  for (const key in changes) {
    const name = bareKey(key);
    const value = cleaned[name];
    if (isDeletion(key)) {
      if (value !== undefined) throw new Error(`${name}: a required field may not be deleted`);
      if (keepAll || name in current) diff[key] = null;
    } else if (value === undefined) continue;
    else if (key === name && isPlain(changes[key]) && isPlain(current[key]) && isPlain(value)) {
      const inner = project(changes[key], current[key], value, keepAll);
      // A typed schema that changes its type gains defaults which the changes do not name.
      for (const added in value) if (!(added in current[key])) inner[added] = value[added];
      if (keepAll || Object.keys(inner).length) diff[key] = inner;
    } else if (keepAll || !same(current[name], value)) diff[key] = value;
  }
  return diff;
}
