/** Fields that several of core's documents share. */
import * as fields from "../data/fields.js";

export const text = (initial = "", options) =>
  new fields.StringField({ required: true, initial, ...options });
export const number = (initial, options) =>
  new fields.NumberField({ required: true, nullable: initial === null, initial, ...options });
export const flag = (initial = false) => new fields.BooleanField({ initial });
export const object = (initial = {}) => new fields.ObjectField({ initial });
export const name = () => new fields.StringField({ required: true, blank: false });
export const image = (initial = null) => new fields.FilePathField({ categories: ["IMAGE"], initial });
export const id = () => new fields.DocumentIdField({ readonly: false });
export const foreign = (documentName, options) => new fields.ForeignDocumentField({ documentName }, options);

/** Bookkeeping that no preparation changes, so it is not copied each time that a document is reset. */
class RecordField extends fields.ObjectField {
  initialize(value) {
    return value;
  }
}

export function stats() {
  const nothing = { compendiumSource: null, duplicateSource: null, coreVersion: null, systemId: null };
  return new RecordField({
    initial: {
      ...nothing,
      systemVersion: null,
      createdTime: null,
      modifiedTime: null,
      lastModifiedBy: null,
    },
  });
}

/** `type` and `system`. A subtype that the manifest does not declare is invalid, even with a model. */
export function typed(documentName, initial) {
  const choices = () => game.documentTypes[documentName];
  return {
    type: new fields.StringField({ required: true, initial, choices }),
    system: new fields.TypeDataField(documentName),
    _stats: stats(),
  };
}

/** What a document in a sidebar directory has. */
export function listed() {
  const validate = (levels) => Object.values(levels).every((level) => [-1, 0, 1, 2, 3].includes(level));
  return {
    name: name(),
    folder: foreign("Folder"),
    sort: new fields.IntegerSortField(),
    ownership: new RecordField({ initial: { default: 0 }, validate }),
    _stats: stats(),
  };
}
