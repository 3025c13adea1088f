export class DragDrop {
  static get implementation() {
    return DragDrop;
  }

  constructor({ dragSelector = null, dropSelector = null, permissions = {}, callbacks = {} } = {}) {
    Object.assign(this, { dragSelector, dropSelector, permissions, callbacks });
  }

  can(action, selector) {
    return this.permissions[action]?.(selector) ?? true;
  }

  callback(event, action) {
    return this.callbacks[action]?.(event);
  }

  /** Handlers are assigned, not added: a second binding on one element replaces the first. */
  bind(root) {
    const canDrag = this.can("dragstart", this.dragSelector);
    for (const element of this.dragSelector ? root.querySelectorAll(this.dragSelector) : []) {
      element.draggable = canDrag;
      element.ondragend = (event) => void this.callback(event, "dragend");
      element.ondragstart = (event) => {
        if (canDrag) this.callback(event, "dragstart");
        if (event.dataTransfer.items.length > 0) event.stopPropagation();
      };
    }
    const canDrop = this.can("drop", this.dropSelector);
    const isWhole = !this.dropSelector || root.matches(this.dropSelector);
    for (const element of isWhole ? [root] : root.querySelectorAll(this.dropSelector)) {
      for (const action of ["dragover", "dragenter", "dragleave", "drop"]) {
        const handler = (event) => {
          event.preventDefault();
          this.callback(event, action);
        };
        element[`on${action}`] = canDrop ? handler : null;
      }
    }
    return this;
  }
}

export function setDragData(event, data) {
  event.dataTransfer.setData("text/plain", JSON.stringify(data));
}
