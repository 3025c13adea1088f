import { h, icon } from "../dom.js";
import { createDialog, deleteDialog, ownershipDialog } from "../sheets/document-dialogs.js";
import { menuEntry } from "../ux/context-menu.js";
import { DragDrop } from "../ux/drag-drop.js";
import { TextEditor } from "../ux/text-editor.js";
import { directoryList, entryId, searchBox } from "./directory-list.js";
import { AbstractSidebarTab } from "./sidebar.js";

export class DocumentDirectory extends AbstractSidebarTab {
  static DEFAULT_OPTIONS = {
    classes: ["directory"],
    actions: {
      activateEntry(event, target) {
        this._onClickEntry(this.collection.get(entryId(target)));
      },
      createEntry() {
        createDialog(this.documentClass);
      },
      createFolder() {
        createDialog(CONFIG.Folder.documentClass, { type: this.documentName });
      },
    },
  };

  #collapsed = new Set();

  get collection() {
    return game[this.tabName];
  }
  get documentName() {
    return this.collection.documentName;
  }
  get documentClass() {
    return CONFIG[this.documentName].documentClass;
  }

  /** Harsher reading: a later render keeps the header and footer, with whatever a hook added to them. */
  async _renderHTML(context, { isFirstRender }) {
    const { documentName } = this;
    const entries = this.collection.filter((entry) => entry.visible);
    const folders = game.folders.filter((folder) => folder.type === documentName);
    const list = directoryList({ documentName, entries, folders, collapsed: this.#collapsed });
    if (!isFirstRender) return [list];
    const button = (action, iconName, label) =>
      h(
        "button",
        { type: "button", "data-action": action },
        icon(`fa-solid ${iconName}`),
        h("span", {}, label),
      );
    const actions = h(
      "div",
      { class: "header-actions action-buttons flexrow" },
      game.user.isGM && [
        button("createEntry", "fa-plus", `Create ${documentName.replace("Journal", "")}`),
        button("createFolder", "fa-folder", "Create Folder"),
      ],
    );
    return [
      h(
        "header",
        { class: "directory-header flexcol", "data-application-part": "header" },
        actions,
        searchBox(this),
      ),
      list,
      h("footer", { class: "directory-footer action-buttons flexcol", "data-application-part": "footer" }),
    ];
  }

  _replaceHTML(elements, content, { isFirstRender }) {
    if (isFirstRender) content.replaceChildren(...elements);
    else content.querySelector(".directory-list").replaceWith(...elements);
  }

  async _onFirstRender() {
    this._createContextMenu(this._getEntryContextOptions, "[data-entry-id]", {
      hookName: `get${this.documentName}ContextOptions`,
    });
    new DragDrop({ callbacks: { drop: (event) => this._onDrop(event) } }).bind(this.element);
    if (!this.isPopout) this.collection.apps.push(this);
  }

  _onClickEntry(entry) {
    entry.sheet.render({ force: true });
  }

  _getEntryContextOptions() {
    const entry = (label, iconName, run) =>
      menuEntry(
        label,
        iconName,
        () => game.user.isGM,
        (li) => run(this.collection.get(entryId(li))),
      );
    return [
      entry("Configure Ownership", "fa-lock", ownershipDialog),
      entry("Duplicate", "fa-copy", (original) =>
        original.clone({ name: `${original.name} (Copy)` }, { save: true }),
      ),
      entry("Delete", "fa-trash", deleteDialog),
    ];
  }

  async _onDrop(event) {
    const { type, uuid } = TextEditor.getDragEventData(event);
    if (type !== this.documentName || !game.user.isGM) return;
    const folder = event.target.closest("[data-folder-id]")?.dataset.folderId ?? null;
    const dropped = await fromUuid(uuid);
    if (this.collection.get(dropped.id) === dropped) await dropped.update({ folder });
    else await this.documentClass.create({ ...this.collection.fromCompendium(dropped), folder });
  }
}

export class ActorDirectory extends DocumentDirectory {
  static tabName = "actors";
}
export class ItemDirectory extends DocumentDirectory {
  static tabName = "items";
}
export class JournalDirectory extends DocumentDirectory {
  static tabName = "journal";
}
export class MacroDirectory extends DocumentDirectory {
  static tabName = "macros";
}
export class SceneDirectory extends DocumentDirectory {
  static tabName = "scenes";

  _onClickEntry(scene) {
    if (game.user.isGM) scene.activate();
  }
}
