import { h, icon } from "../dom.js";

/** A labelled row of a standard form. */
export function formRow(scope, label, control, hint) {
  control.id = `${scope.id}-${control.name}`;
  return h(
    "div",
    { class: "form-group" },
    h("label", { for: control.id }, label),
    h("div", { class: "form-fields" }, control),
    hint ? h("p", { class: "hint" }, hint) : null,
  );
}

export function saveFooter(...others) {
  const save = h("button", { type: "submit" }, icon("fa-solid fa-floppy-disk"), "Save Changes");
  return h("footer", { class: "form-footer" }, others, save);
}

export const STANDARD_FORM = {
  form: { closeOnSubmit: true },
  position: { width: 560 },
  window: { contentClasses: ["standard-form"] },
};
