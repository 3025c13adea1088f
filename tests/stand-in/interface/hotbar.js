import { ApplicationV2 } from "./api/application.js";
import { BuiltApplicationMixin } from "./api/built-application.js";
import { h } from "./dom.js";
import { menuEntry } from "./ux/context-menu.js";
import { DragDrop } from "./ux/drag-drop.js";
import { TextEditor } from "./ux/text-editor.js";

const slotOf = (element) => element.closest("[data-slot]")?.dataset.slot;
const macroIn = (slot) => game.macros.get(game.user.hotbar[slot]);

export class Hotbar extends BuiltApplicationMixin(ApplicationV2) {
  static DEFAULT_OPTIONS = {
    id: "hotbar",
    tag: "aside",
    window: { frame: false, positioned: false },
    actions: { execute: (event, target) => macroIn(slotOf(target))?.execute() },
  };

  get locked() {
    return false;
  }

  _build() {
    this.element.ariaLabel = "Hotbar";
    const slots = Array.from({ length: 10 }, (_, index) => {
      const [slot, macro] = [index + 1, macroIn(index + 1)];
      return h(
        "li",
        { class: `slot ${macro ? "full" : "open"}`, "data-slot": slot, "data-action": "execute" },
        h(
          "button",
          {
            type: "button",
            "aria-label": macro?.name ?? `Empty slot ${slot % 10}`,
            "data-tooltip-text": macro?.name,
          },
          macro && h("img", { class: "slot-icon", src: macro.img, alt: "" }),
          h("span", { class: "key" }, String(slot % 10)),
        ),
      );
    });
    return h("menu", { id: "action-bar" }, slots);
  }

  async _onFirstRender() {
    new DragDrop({ callbacks: { drop: (event) => this.#onDrop(event) } }).bind(this.element);
    const entries = () => [
      menuEntry("Edit Macro", "fa-pen-to-square", true, (li) =>
        macroIn(slotOf(li)).sheet.render({ force: true }),
      ),
      menuEntry("Remove Macro", "fa-xmark", true, (li) =>
        game.user.assignHotbarMacro(null, Number(slotOf(li))),
      ),
    ];
    this._createContextMenu(entries, ".slot.full");
    for (const hook of ["updateUser", "updateMacro", "deleteMacro"]) Hooks.on(hook, () => this.render());
  }

  /** The hook gets the slot as the string in the markup. Unless it answers false at once, core goes on. */
  async #onDrop(event) {
    const slot = slotOf(event.target);
    const data = TextEditor.getDragEventData(event);
    if (!slot || Hooks.call("hotbarDrop", this, data, slot) === false) return;
    const dropped = data.uuid && (await fromUuid(data.uuid));
    if (!dropped) return;
    const command = `(await fromUuid("${dropped.uuid}")).sheet.render({ force: true });`;
    const opener = { name: `Display ${dropped.name}`, type: "script", img: "icons/svg/book.svg", command };
    const macro =
      game.macros.get(dropped.id) ??
      (await Macro.create(data.type === "Macro" ? dropped.toObject() : opener));
    await game.user.assignHotbarMacro(macro, slot);
  }
}
