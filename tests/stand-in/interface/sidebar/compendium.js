import { ApplicationV2 } from "../api/application.js";
import { BuiltApplicationMixin } from "../api/built-application.js";
import { h, icon, localize } from "../dom.js";
import { menuEntry } from "../ux/context-menu.js";
import { directoryList, entryId, searchBox } from "./directory-list.js";
import { AbstractSidebarTab } from "./sidebar.js";

const windows = new WeakMap();

export function compendiumWindow(collection) {
  if (!windows.has(collection)) windows.set(collection, new Compendium({ collection }));
  return windows.get(collection);
}

export class Compendium extends BuiltApplicationMixin(ApplicationV2) {
  static DEFAULT_OPTIONS = {
    classes: ["compendium-directory", "directory"],
    position: { top: 40, left: 20, width: 320, height: 600 },
    window: { icon: "fa-solid fa-book-atlas" },
    actions: {
      async activateEntry(event, target) {
        (await this.collection.getDocument(entryId(target))).sheet.render({ force: true });
      },
    },
  };

  #collapsed = new Set();

  get collection() {
    return this.options.collection;
  }
  get title() {
    return localize(this.collection.title);
  }

  async _build() {
    const { documentName, folders } = this.collection;
    const entries = [...(await this.collection.getIndex())];
    return [
      h("div", { class: "directory-header" }, searchBox(this)),
      directoryList({ documentName, entries, folders: [...folders], collapsed: this.#collapsed }),
    ];
  }

  async _onFirstRender() {
    const pack = this.collection;
    const importEntry = (li) =>
      game.collections.get(pack.documentName).importFromCompendium(pack, entryId(li));
    const entries = () => [menuEntry("Import", "fa-download", () => game.user.isGM, importEntry)];
    this._createContextMenu(entries, "[data-entry-id]");
  }
}

export class CompendiumDirectory extends BuiltApplicationMixin(AbstractSidebarTab) {
  static tabName = "compendium";
  static DEFAULT_OPTIONS = {
    classes: ["directory"],
    actions: {
      activateEntry(event, target) {
        compendiumWindow(game.packs.get(target.closest("[data-pack]").dataset.pack)).render({ force: true });
      },
    },
  };

  _build() {
    const rows = game.packs
      .filter((pack) => pack.visible)
      .map((pack) =>
        h(
          "li",
          { class: "directory-item entry compendium flexrow", "data-pack": pack.collection },
          icon("fa-solid fa-book-atlas"),
          h(
            "a",
            { class: "entry-name", role: "button", tabindex: 0, "data-action": "activateEntry" },
            localize(pack.title),
          ),
        ),
      );
    return [
      h(
        "header",
        { class: "directory-header flexcol" },
        h("div", { class: "header-actions action-buttons flexrow" }),
        searchBox(this),
      ),
      h("ol", { class: "directory-list plain" }, rows),
      h("footer", { class: "directory-footer action-buttons flexcol" }),
    ];
  }
}
