import { DataField } from "./data/fields.js";
import { DataModel } from "./data/model.js";
import { getDocumentClass } from "./documents/uuid.js";
import { guarded, runtime } from "./runtime.js";
import { copy } from "./wire.js";

export class ClientSettings {
  settings = new Map();
  menus = new Map();
  #stored;

  /** `stored` answers for world settings during `init`, before there are documents. */
  constructor(stored) {
    this.#stored = stored;
  }

  register(namespace, key, data) {
    if (!namespace || !key)
      throw new Error("You must specify both namespace and key portions of the setting");
    const id = `${namespace}.${key}`;
    const scope = ["world", "user"].includes(data.scope) ? data.scope : "client";
    const initial = data.type instanceof DataField ? data.type.getInitialValue({}) : undefined;
    this.settings.set(id, { ...data, id, namespace, key, scope, default: data.default ?? initial ?? null });
  }

  registerMenu(namespace, key, data) {
    if (!(data.type?.prototype instanceof foundry.applications.api.ApplicationV2)) {
      throw new Error("You must provide a menu type that is an ApplicationV2 subclass");
    }
    this.menus.set(`${namespace}.${key}`, { ...data, key: `${namespace}.${key}`, namespace });
  }

  #config(namespace, key) {
    const config = this.settings.get(`${namespace}.${key}`);
    if (!config) throw new Error(`"${namespace}.${key}" is not a registered game setting`);
    return config;
  }

  #find({ id, scope }) {
    const user = scope === "user" ? game.userId : null;
    const all = game.collections.get("Setting") ?? this.#stored;
    return all.find((setting) => setting.key === id && (setting.user ?? null) === user);
  }

  get(namespace, key) {
    const config = this.#config(namespace, key);
    const found = config.scope === "client" ? null : this.#find(config);
    const json =
      config.scope === "client" ? runtime.clientStorage.getItem(config.id) : (found?._source ?? found)?.value;
    const value = typeof json === "string" ? JSON.parse(json) : copy(config.default);
    const { type } = config;
    if (type instanceof DataField) return type.initialize(type.clean(value));
    if (type?.prototype instanceof DataModel) return new type(value ?? {});
    return value !== null && [String, Number, Boolean].includes(type) ? type(value) : value;
  }

  async set(namespace, key, given, options = {}) {
    const config = this.#config(namespace, key);
    const value = JSON.stringify(cleaned(config.type, given === undefined ? config.default : given));
    if (config.scope === "client") {
      const changed = runtime.clientStorage.getItem(config.id) !== value;
      runtime.clientStorage.setItem(config.id, value);
      if (changed) guarded(config.id, () => config.onChange?.(this.get(namespace, key), options));
      if (changed) Hooks.callAll("clientSettingChanged", config.id, this.get(namespace, key), options);
    } else {
      if (!game.ready) throw new Error("You may not set a World-level Setting before the Game is ready.");
      const user = config.scope === "user" ? game.userId : null;
      const setting = this.#find(config);
      if (setting) await setting.update({ value }, options);
      else await getDocumentClass("Setting").create({ key: config.id, value, user }, options);
    }
    return this.get(namespace, key);
  }
}

function cleaned(type, value) {
  if (type?.prototype instanceof DataModel) return new type(value);
  if (!(type instanceof DataField)) return value;
  const clean = type.clean(value);
  type._check(clean, {});
  return clean;
}

export function registerCoreSettings() {
  const core = (key, scope, initial, onChange) =>
    game.settings.register("core", key, { scope, config: false, default: initial, onChange });
  if (runtime.generation < 14) core("rollMode", "client", "publicroll");
  else core("messageMode", "client", "public");
  core("noCanvas", "client", false);
  core("language", "client", "en");
  core("time", "world", 0);
  core("combatTrackerConfig", "world", { resource: "", skipDefeated: false }, () => ui.combat.render());
  core("gridDiagonals", "world", runtime.manifest.grid?.diagonals ?? 0, () =>
    game.scenes.forEach((s) => s.reset()),
  );
}
