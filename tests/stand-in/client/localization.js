import { SchemaField } from "./data/fields.js";
import { onlyOn } from "./runtime.js";
import { getProperty } from "./utils.js";
import { TYPED_DOCUMENTS } from "./wire.js";

export class Localization {
  lang = "en";
  /** Empty until after `init`. */
  translations = {};

  _load(lang, translations) {
    Object.assign(this, { lang, translations });
    for (const name of TYPED_DOCUMENTS) {
      for (const type of game.documentTypes[name]) CONFIG[name].typeLabels[type] ??= `TYPES.${name}.${type}`;
      for (const model of Object.values(CONFIG[name].dataModels)) Localization.localizeDataModel(model);
    }
  }

  static localizeDataModel(model, { prefixes = model.LOCALIZATION_PREFIXES } = {}) {
    const visit = (field, text) => {
      if (!text) return;
      if (typeof text.label === "string") field.label = text.label;
      if (typeof text.hint === "string") field.hint = text.hint;
      if (field instanceof SchemaField) for (const child of field) visit(child, text[child.name]);
      else if (field.element) visit(field.element, text.element);
    };
    for (const prefix of prefixes)
      visit(model.schema, getProperty(game.i18n.translations, `${prefix}.FIELDS`));
  }

  has(key) {
    return typeof getProperty(this.translations, key) === "string";
  }

  localize(key, data) {
    if (data !== undefined) {
      onlyOn(14, "game.i18n.localize with data");
      return this.format(key, data);
    }
    const text = getProperty(this.translations, key);
    return typeof text === "string" ? text : key;
  }

  /** A missing value prints as "undefined". */
  format(key, data = {}) {
    return this.localize(key).replace(/{([^}]+)}/g, (_, name) => data[name]);
  }

  getListFormatter({ style = "long", type = "conjunction" } = {}) {
    return new Intl.ListFormat(this.lang, { style, type });
  }

  sortObjects(objects, key) {
    return objects.sort((a, b) => getProperty(a, key).localeCompare(getProperty(b, key), this.lang));
  }
}
