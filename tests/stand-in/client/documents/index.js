/** The small documents, and the list of all of them by their global names. */
import * as fields from "../data/fields.js";
import { operators } from "../data/operators.js";
import { guarded, runtime } from "../runtime.js";
import { ROLES, userCan } from "../wire.js";
import { ActiveEffect } from "./active-effect.js";
import { Actor, Item } from "./actor.js";
import { ChatMessage } from "./chat-message.js";
import { Combat, Combatant } from "./combat.js";
import { foreign, id, image, listed, name, number, object, stats, text, typed } from "./common-fields.js";
import { Document } from "./document.js";
import { Scene, TokenDocument, WallDocument } from "./token.js";

class UserTargets extends Set {
  get ids() {
    return [...this].map((token) => token.id);
  }
}

class User extends Document {
  static documentName = "User";

  static defineSchema() {
    return {
      ...super.defineSchema(),
      name: name(),
      role: number(ROLES.PLAYER),
      avatar: image(),
      character: foreign("Actor"),
      color: text("#4477aa"),
      hotbar: object(),
      permissions: object(),
      _stats: stats(),
    };
  }

  _configure(options) {
    super._configure(options);
    this.active = false;
    this.targets = new UserTargets();
  }

  get isGM() {
    return this.role >= ROLES.ASSISTANT;
  }

  get isSelf() {
    return this.id === game.userId;
  }

  get isActiveGM() {
    return this === game.users.activeGM;
  }

  getUserLevel(user = game.user) {
    return user === this ? 3 : 0;
  }

  hasRole(role, { exact = false } = {}) {
    const level = ROLES[role] ?? role;
    return exact ? this.role === level : this.role >= level;
  }

  hasPermission(permission) {
    return userCan(this, permission);
  }

  can(action) {
    return action in ROLES ? this.hasRole(action) : this.hasPermission(action);
  }

  getHotbarMacros(page = 1) {
    const slots = Array.from({ length: 10 }, (_, index) => (page - 1) * 10 + index + 1);
    return slots.map((slot) => ({ slot, macro: game.macros.get(this.hotbar[slot]) ?? null }));
  }

  async assignHotbarMacro(macro, slot, { fromSlot } = {}) {
    const hotbar = { ...this.hotbar };
    let place = Number(slot) || 1;
    while (!slot && hotbar[place]) place += 1;
    if (place < 1 || place > 50) throw new Error("Invalid Hotbar slot requested");
    delete hotbar[fromSlot];
    if (macro) hotbar[place] = macro.id;
    else delete hotbar[place];
    return this.update(
      runtime.generation < 14 ? { "==hotbar": hotbar } : { hotbar: operators._replace(hotbar) },
    );
  }
}

class Folder extends Document {
  static documentName = "Folder";

  static defineSchema() {
    return {
      ...super.defineSchema(),
      name: name(),
      type: name(),
      folder: foreign("Folder"),
      description: text(),
      sorting: text("a", { choices: ["a", "m"] }),
      sort: new fields.IntegerSortField(),
      color: new fields.ColorField(),
      _stats: stats(),
    };
  }

  get documentCollection() {
    return this.pack ? this.compendium.index : game.collections.get(this.type);
  }

  /** In a pack these are index entries, not documents. */
  get contents() {
    return this.documentCollection.filter((entry) => (entry._source ?? entry).folder === this.id);
  }

  get ancestors() {
    return this.folder ? [this.folder, ...this.folder.ancestors] : [];
  }

  getSubfolders(recursive = false) {
    const children = (this.compendium?.folders ?? game.folders).filter((folder) => folder.folder === this);
    return recursive ? [...children, ...children.flatMap((folder) => folder.getSubfolders(true))] : children;
  }
}

class Macro extends Document {
  static documentName = "Macro";

  static defineSchema() {
    return {
      ...super.defineSchema(),
      ...listed(),
      type: text("chat", { choices: ["chat", "script"] }),
      author: foreign("User", { initial: () => game.user?.id }),
      img: image("icons/svg/dice-target.svg"),
      scope: text("global"),
      command: text(),
    };
  }

  static canUserCreate() {
    return true;
  }

  get isAuthor() {
    return this.author === game.user;
  }

  get canExecute() {
    return this.visible && (this.type !== "script" || game.user.can("MACRO_SCRIPT"));
  }

  async execute(scope = {}) {
    if (!this.canExecute)
      return void ui.notifications.warn(`You do not have permission to execute ${this.name}.`);
    const speaker = ChatMessage.implementation.getSpeaker(scope);
    if (this.type === "chat") return ChatMessage.create({ content: this.command, speaker });
    const token = (canvas.ready && canvas.tokens.get(speaker.token)) || null;
    const given = {
      speaker,
      actor: ChatMessage.getSpeakerActor(speaker),
      token,
      character: game.user.character,
      scope,
      ...scope,
    };
    // `with` gives the script this tab's globals, also where several tabs share one realm.
    const run = new Function(
      "tab",
      "given",
      `with (tab) with (given) return (async () => {${this.command}\n})();`,
    );
    return run.call(this, globalThis, given);
  }
}

class JournalEntry extends Document {
  static documentName = "JournalEntry";
  static createPermission = "JOURNAL_CREATE";

  static defineSchema() {
    return { ...super.defineSchema(), ...listed() };
  }
}

class JournalEntryPage extends Document {
  static documentName = "JournalEntryPage";

  static defineSchema() {
    return {
      ...super.defineSchema(),
      ...typed("JournalEntryPage", "text"),
      name: name(),
      title: object({ show: true, level: 1 }),
      text: object({ content: "", format: 1 }),
      src: text(null, { nullable: true, blank: false }),
      sort: new fields.IntegerSortField(),
      ownership: object({ default: -1 }),
    };
  }
}

class Setting extends Document {
  static documentName = "Setting";

  static defineSchema() {
    return {
      ...super.defineSchema(),
      key: name(),
      value: new fields.JSONField(),
      user: id(),
      _stats: stats(),
    };
  }

  _onCreate(data, options, userId) {
    super._onCreate(data, options, userId);
    this._announce(options, userId);
  }

  _onUpdate(changed, options, userId) {
    super._onUpdate(changed, options, userId);
    this._announce(options, userId);
  }

  _announce(options, userId) {
    const config = game.settings.settings.get(this.key);
    if (!config?.onChange || (this.user && this.user !== game.userId)) return;
    guarded(this.key, () =>
      config.onChange(game.settings.get(config.namespace, config.key), options, userId),
    );
  }
}

export const documentClasses = {
  ActiveEffect,
  Actor,
  ChatMessage,
  Combat,
  Combatant,
  Folder,
  Item,
  JournalEntry,
  JournalEntryPage,
  Macro,
  Scene,
  Setting,
  TokenDocument,
  User,
  WallDocument,
};
