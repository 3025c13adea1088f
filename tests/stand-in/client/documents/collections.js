/** Everything exported here is a member of `foundry.documents.collections`. */
import { guarded, runtime } from "../runtime.js";
import { ValidatedCollection } from "./embedded-collection.js";

export class DocumentCollection extends ValidatedCollection {
  apps = [];

  render(force = false, options = {}) {
    for (const app of this.apps) guarded("rendering", () => app.render(force, { ...options }));
  }

  _onModifyContents(action, documents, result, options) {
    if (options.render)
      this.render(false, { renderContext: `${action}${this.documentName}`, renderData: result });
  }
}

export class WorldCollection extends DocumentCollection {
  constructor(documentName) {
    super();
    this.documentName = documentName;
  }

  static registerSheet(...args) {
    foundry.applications.apps.DocumentSheetConfig.registerSheet(
      CONFIG[this.documentName].documentClass,
      ...args,
    );
  }

  get folders() {
    return game.folders.filter((folder) => folder.type === this.documentName);
  }

  fromCompendium(
    document,
    { clearFolder = false, clearSort = true, clearOwnership = true, keepId = false } = {},
  ) {
    const data = document.toObject?.() ?? foundry.utils.deepClone(document);
    if (document.pack) data._stats.compendiumSource = document.uuid;
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    if (clearSort) delete data.sort;
    if (clearOwnership && data.ownership) data.ownership = { default: 0, [game.user.id]: 3 };
    return data;
  }

  async importFromCompendium(pack, id, changes = {}, options = {}) {
    const data = this.fromCompendium(await pack.getDocument(id), { clearFolder: true, ...options });
    return this.documentClass.create(foundry.utils.mergeObject(data, changes), options);
  }
}

export class Actors extends WorldCollection {
  static documentName = "Actor";
}

export class Items extends WorldCollection {
  static documentName = "Item";
}

export class Users extends WorldCollection {
  get current() {
    return game.user;
  }

  get players() {
    return this.filter((user) => !user.isGM);
  }

  get activeGM() {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }

  /** The highest role wins, then the lowest id. Offline users count unless `test` leaves them out. */
  getDesignatedUser(test) {
    return this.filter(test).sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }
}

export class Scenes extends WorldCollection {
  get active() {
    return this.find((scene) => scene.active);
  }

  get viewed() {
    return canvas.scene ?? undefined;
  }

  get current() {
    return this.viewed ?? this.active;
  }
}

export class CombatEncounters extends WorldCollection {
  get combats() {
    return this.filter((combat) => !combat.scene || combat.scene === game.scenes.current);
  }

  get active() {
    return this.combats.find((combat) => combat.active);
  }

  /** The tracker's choice, which does not exist before the interface does. */
  get viewed() {
    if (!runtime.interfaceReady) return null;
    const chosen = "viewed" in ui.combat ? ui.combat.viewed : null;
    return this.get(chosen?.id) ?? this.active ?? this.combats[0] ?? null;
  }
}
