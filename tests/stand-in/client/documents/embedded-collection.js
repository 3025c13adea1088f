import { Collection } from "../collection.js";
import { diffOf } from "../data/model.js";
import { randomID } from "../utils.js";
import { getDocumentClass } from "./uuid.js";

/** A collection of documents that sets aside the stored ones that fail validation. */
export class ValidatedCollection extends Collection {
  #invalid = new Map();

  get invalidDocumentIds() {
    return new Set(this.#invalid.keys());
  }

  get documentClass() {
    return getDocumentClass(this.documentName);
  }

  getInvalid(id) {
    if (!this.#invalid.has(id))
      throw new Error(`${this.documentName} id [${id}] is not in the set of invalid ids`);
    return new this.documentClass(this.#invalid.get(id), { parent: this.model, strict: false, nested: true });
  }

  /** Builds and holds a stored document; returns null if it is invalid. */
  _load(source, context) {
    if (this.#invalid.has(source._id)) return null;
    try {
      const document = new this.documentClass(source, context);
      this.set(source._id, document);
      return document;
    } catch (error) {
      if (context.creating) throw error;
      this.#invalid.set(source._id, source);
      Hooks.onError(`loading ${this.documentName} [${source._id}]`, error);
      return null;
    }
  }
}

/** Each document's `_source` is the very row that its parent's source holds. */
export class EmbeddedCollection extends ValidatedCollection {
  constructor(name, model, documentName) {
    super();
    this.name = name;
    this.documentName = documentName;
    Object.defineProperty(this, "model", { value: model });
  }

  get _source() {
    return this.model._source[this.name];
  }

  get documentsByType() {
    const types = game.documentTypes[this.documentName];
    return Object.fromEntries(types.map((type) => [type, this.filter((document) => document.type === type)]));
  }

  /** Matches the documents to the parent's rows, keeping each instance that is still there. */
  _initialize({ creating } = {}) {
    const rows = this._source;
    if (rows.length === this.size && this.#refresh(rows)) return this;
    const known = new Map(this.entries());
    this.clear();
    rows.forEach((row, index) => {
      row._id ??= randomID();
      let document = known.get(row._id);
      if (document) {
        if (document._source !== row) document._source = document._initializeSource(row);
        document._initialize({ nested: true });
        this.set(row._id, document);
      } else document = this._load(row, { parent: this.model, nested: true, creating });
      if (document) rows[index] = document._source;
    });
    return this;
  }

  /** The usual case, in which the rows are the same objects as before. */
  #refresh(rows) {
    if (!rows.length) return true;
    const documents = this.contents;
    if (documents.some((document, index) => document._source !== rows[index])) return false;
    for (const document of documents) document._initialize({ nested: true });
    return true;
  }

  /** Rows given in a parent's update: diffs for the documents that exist, whole data for the rest. */
  _diffRows(rows, options) {
    return rows.flatMap((row) => {
      const document = options.replace ? undefined : this.get(row._id);
      if (!document) {
        const context = { parent: this.model, nested: true, creating: true };
        return new this.documentClass({ ...row, _id: row._id ?? randomID() }, context).toObject();
      }
      const diff = diffOf(document, row, options);
      return Object.keys(diff).length ? { ...diff, _id: row._id } : [];
    });
  }

  toObject(source = true) {
    return this.map((document) => document.toObject(source));
  }
}
