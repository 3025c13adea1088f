/** Everything exported here is a member of `foundry.data.fields`. Those defined here read the tab's own globals. */
import { copy } from "../wire.js";
import { DataField, DocumentIdField, ObjectField } from "./value-fields.js";

export {
  AnyField,
  ArrayField,
  BooleanField,
  ColorField,
  DataField,
  DocumentIdField,
  EmbeddedDataField,
  FilePathField,
  HTMLField,
  IntegerSortField,
  JSONField,
  NumberField,
  ObjectField,
  SchemaField,
  SetField,
  StringField,
  TypedObjectField,
  TypedSchemaField,
} from "./value-fields.js";

const ADOPT = Symbol.for("stand-in.adopt");

/** Stores an id, which the model reads as that document, or null. */
export class ForeignDocumentField extends DocumentIdField {
  constructor(model, options, context) {
    super({ readonly: false, ...options }, context);
    this.model = model;
  }

  _install(prototype) {
    const { name, model } = this;
    Object.defineProperty(prototype, name, {
      get() {
        const collection = this.pack ? this.compendium.folders : game.collections.get(model.documentName);
        return collection?.get(this._source[name]) ?? null;
      },
    });
  }
}

/** A document's `system`: the model registered for its type, or a plain object. */
export class TypeDataField extends ObjectField {
  constructor(documentName) {
    super();
    this.documentName = documentName;
  }

  getModelForType(type) {
    return CONFIG[this.documentName].dataModels[type];
  }

  _cleanType(value, { source, partial }) {
    return this.getModelForType(source.type)?.cleanData(value, { partial }) ?? value;
  }

  _validateType(value, { source }) {
    const model = this.getModelForType(source.type);
    model?.schema._check(value, { source: value });
    model?.validateJoint(value);
  }

  initialize(value, parent) {
    const Model = this.getModelForType(parent._source.type);
    return Model ? new Model(value, { parent, [ADOPT]: true }) : copy(value);
  }

  toObject(value) {
    return value.toObject?.(false) ?? copy(value);
  }
}

/** Its rows are cleaned and validated one by one, as the parent's collection builds each document. */
export class EmbeddedCollectionField extends DataField {
  constructor(documentName) {
    super({ required: true, initial: [] });
    this.documentName = documentName;
  }

  _cast(value) {
    return [...value].map((row) => row.toObject?.() ?? row);
  }

  initialize(value, parent, options) {
    return parent.collections[this.name]._initialize(options);
  }

  toObject(value) {
    return value.map((document) => document.toObject(false));
  }
}
