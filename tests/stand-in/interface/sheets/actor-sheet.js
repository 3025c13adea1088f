import { DocumentSheetV2 } from "../api/document-sheet.js";
import { DragDrop, setDragData } from "../ux/drag-drop.js";
import { TextEditor } from "../ux/text-editor.js";

const SORT_STEP = 100_000;

export class ActorSheetV2 extends DocumentSheetV2 {
  static DEFAULT_OPTIONS = { position: { width: 600 } };

  get actor() {
    return this.document;
  }

  get token() {
    return this.document.token ?? null;
  }

  get title() {
    return this.actor.isToken ? `[Token] ${super.title}` : super.title;
  }

  async _onRender(context, options) {
    await super._onRender(context, options);
    new DragDrop({
      dragSelector: ".draggable",
      permissions: { dragstart: this._canDragStart.bind(this), drop: this._canDragDrop.bind(this) },
      callbacks: {
        dragstart: this._onDragStart.bind(this),
        dragover: this._onDragOver.bind(this),
        drop: this._onDrop.bind(this),
      },
    }).bind(this.element);
  }

  _canDragStart() {
    return this.isEditable;
  }
  _canDragDrop() {
    return this.isEditable;
  }
  _onDragOver() {}

  async _onDragStart(event) {
    if (event.target.dataset?.link !== undefined) return;
    const { itemId, effectId } = event.currentTarget.dataset;
    const dragged = this.actor.items.get(itemId) ?? this.actor.effects.get(effectId);
    if (dragged) setDragData(event, dragged.toDragData());
  }

  async _onDrop(event) {
    const data = TextEditor.getDragEventData(event);
    if (Hooks.call("dropActorSheetData", this.actor, this, data) === false) return;
    const documentClass = data.type && foundry.utils.getDocumentClass(data.type);
    if (documentClass) await this._onDropDocument(event, await documentClass.fromDropData(data));
  }

  async _onDropDocument(event, dropped) {
    return (await this[`_onDrop${dropped.documentName}`]?.(event, dropped)) ?? null;
  }

  async _onDropActiveEffect(event, effect) {
    if (!this.actor.isOwner || effect.parent === this.actor) return null;
    const [created] = await this.actor.createEmbeddedDocuments("ActiveEffect", [effect.toObject()]);
    return created ?? null;
  }

  async _onDropActor() {
    return null;
  }
  async _onDropFolder() {
    return null;
  }

  async _onDropItem(event, item) {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid === this.actor.uuid)
      return (await this._onSortItem(event, item))?.length ? item : null;
    const fromPack = item.pack && game.release.generation >= 14;
    const data = fromPack ? game.items.fromCompendium(item, { clearFolder: true }) : item.toObject();
    const [created] = await this.actor.createEmbeddedDocuments("Item", [data]);
    return created ?? null;
  }

  /** Sorts among the rows that share the target row's parent element. */
  _onSortItem(event, item) {
    const row = event.target.closest("[data-item-id]");
    const target = this.actor.items.get(row?.dataset.itemId);
    if (!target || target.id === item.id) return undefined;
    const siblings = [...row.parentElement.children]
      .map((sibling) => this.actor.items.get(sibling.dataset.itemId))
      .filter((sibling) => sibling && sibling.id !== item.id)
      .sort((a, b) => a.sort - b.sort);
    siblings.splice(siblings.indexOf(target) + (item.sort > target.sort ? 0 : 1), 0, item);
    const updates = siblings.map(({ id }, index) => ({ _id: id, sort: (index + 1) * SORT_STEP }));
    return this.actor.updateEmbeddedDocuments("Item", updates);
  }
}
