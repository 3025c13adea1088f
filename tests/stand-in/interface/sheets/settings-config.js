import { ApplicationV2 } from "../api/application.js";
import { BuiltApplicationMixin } from "../api/built-application.js";
import { DialogV2 } from "../api/dialog.js";
import { h, icon, localize } from "../dom.js";
import { createInput, createOptions } from "../form-fields.js";
import { formRow, saveFooter, STANDARD_FORM } from "./controls.js";

function settingInput(name, { namespace, key, type, choices, range }) {
  const value = game.settings.get(namespace, key);
  if (type instanceof foundry.data.fields.DataField)
    return createInput(type, { name, value, choices, localize: true });
  if (type === Boolean) return h("input", { type: "checkbox", name, checked: value });
  if (!choices)
    return h("input", { type: type === Number ? "number" : "text", step: "any", ...range, name, value });
  const options = createOptions(choices, { selected: value, localize: true });
  return h("select", { name, "data-dtype": type === Number && "Number" }, options);
}

export class SettingsConfig extends BuiltApplicationMixin(ApplicationV2) {
  static DEFAULT_OPTIONS = {
    ...STANDARD_FORM,
    id: "settings-config",
    tag: "form",
    position: { width: 680 },
    window: { ...STANDARD_FORM.window, title: "Game Settings", icon: "fa-solid fa-gears" },
    form: { handler: this.#save, closeOnSubmit: true },
  };

  _build() {
    const mayChangeWorld = game.user.can("SETTINGS_MODIFY");
    const menus = [...game.settings.menus]
      .filter(([, menu]) => mayChangeWorld || !menu.restricted)
      .map(([name, menu]) => {
        const onclick = () => new menu.type().render({ force: true });
        const button = h(
          "button",
          { type: "button", name, "data-key": name, onclick },
          icon(menu.icon),
          localize(menu.label),
        );
        return formRow(this, localize(menu.name), button, localize(menu.hint));
      });
    const settings = [...game.settings.settings]
      .filter(([, setting]) => setting.config && (mayChangeWorld || setting.scope !== "world"))
      .map(([name, setting]) => {
        const [label, hint] = [
          setting.name || setting.type?.label || name,
          setting.hint || setting.type?.hint,
        ];
        return formRow(this, localize(label), settingInput(name, setting), localize(hint));
      });
    return [h("div", { class: "standard-form scrollable" }, menus, settings), saveFooter()];
  }

  static async #save(event, form, formData) {
    let needsReload = false;
    for (const [name, value] of Object.entries(formData.object)) {
      const { namespace, key, requiresReload } = game.settings.settings.get(name);
      if (value === game.settings.get(namespace, key)) continue;
      await game.settings.set(namespace, key, value);
      needsReload ||= requiresReload;
    }
    if (needsReload) SettingsConfig.reloadConfirm();
  }

  static async reloadConfirm() {
    const content = "<p>A changed setting takes effect after a reload. Reload now?</p>";
    if (await DialogV2.confirm({ window: { title: "Reload Application?" }, content })) location.reload();
  }
}
