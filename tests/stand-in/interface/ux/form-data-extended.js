function cast(value, dtype) {
  if (Array.isArray(value)) return value.map((entry) => cast(entry, dtype));
  if (value === null) return null;
  if (dtype === "Number") return value === "" ? null : Number(value);
  if (dtype === "Boolean") return value === true || value === "true";
  return dtype === "JSON" ? JSON.parse(value) : value;
}

function read(field) {
  const { dtype } = field.dataset;
  if (field.type === "checkbox") {
    return field.hasAttribute("value") ? cast(field.checked ? field.value : null, dtype) : field.checked;
  }
  if (field.type === "select-multiple")
    return cast(
      [...field.selectedOptions].map((o) => o.value),
      dtype,
    );
  return cast(field.value, dtype ?? (["number", "range"].includes(field.type) ? "Number" : "String"));
}

/** Every named, enabled field. A blank number gives null, and fields that share a name give an array. */
export class FormDataExtended extends FormData {
  #object = {};

  constructor(form, { disabled = false, readonly = true } = {}) {
    super();
    const fields = [...form.elements].filter(
      (field) =>
        field.name &&
        !field.matches("button, fieldset") &&
        (disabled || !field.matches(":disabled")) &&
        (readonly || !field.readOnly),
    );
    for (const [name, group] of Map.groupBy(fields, (field) => field.name)) {
      if (group.every((field) => field.type === "radio")) {
        const chosen = group.find((field) => field.checked);
        this.set(name, chosen ? read(chosen) : null);
      } else this.set(name, group.length === 1 ? read(group[0]) : group.map(read));
    }
    for (const image of form.querySelectorAll("img[data-edit]")) {
      this.set(image.dataset.edit, image.getAttribute("src"));
    }
  }

  get object() {
    return this.#object;
  }

  set(name, value) {
    this.#object[name] = value;
    super.set(name, Array.isArray(value) ? JSON.stringify(value) : value);
  }
}
