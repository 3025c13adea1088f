import { h, localize } from "./dom.js";

/** An array of strings gives its indexes as the values, as in Foundry. */
export function createOptions(choices, config = {}) {
  const { blank, valueAttr = "value", labelAttr = "label", groups = [] } = config;
  const selected = (config.selected instanceof Set ? [...config.selected] : [config.selected].flat()).map(
    String,
  );
  const text = (label) => (config.localize ? localize(label) : String(label));
  const entries = Object.entries(choices).map(([key, choice]) =>
    typeof choice === "object"
      ? { ...choice, value: choice[valueAttr] ?? key, label: text(choice[labelAttr]) }
      : { value: key, label: text(choice) },
  );
  if (config.sort) entries.sort((a, b) => a.label.localeCompare(b.label));
  if (typeof blank === "string") entries.unshift({ value: "", label: text(blank) });
  const optionsOf = (group) =>
    entries
      .filter((entry) => (entry.group || undefined) === group)
      .map(({ value, label, disabled = false, selected: marked }) =>
        h(
          "option",
          { value, disabled, selected: Boolean(marked) || selected.includes(String(value)) },
          label,
        ),
      );
  const names = new Set([...groups, ...entries.map((entry) => entry.group)].filter(Boolean));
  return [
    ...optionsOf(undefined),
    ...[...names].map((name) => h("optgroup", { label: text(name) }, optionsOf(name))),
  ];
}

export function createInput(field, config = {}) {
  if (!field) throw new Error("formInput or formGroup was given a field that does not exist.");
  const { BooleanField, NumberField, HTMLField, StringField } = foundry.data.fields;
  const prefixed = (prefix, values = {}) =>
    Object.entries(values).map(([k, v]) => [`${prefix}-${k}`, String(v)]);
  const { value = field.getInitialValue({}) } = config;
  const common = {
    name: config.name ?? field.fieldPath,
    id: config.id,
    class: config.classes,
    placeholder: config.placeholder,
    ...Object.fromEntries(
      ["disabled", "readonly", "required", "autofocus"].map((k) => [k, Boolean(config[k])]),
    ),
    ...Object.fromEntries([...prefixed("data", config.dataset), ...prefixed("aria", config.aria)]),
  };
  const choices = config.options ?? config.choices ?? field.choices;
  if (choices) {
    let listed = typeof choices === "function" ? choices() : choices;
    if (Array.isArray(listed))
      listed = listed.map((c) => (typeof c === "object" ? c : { value: c, label: c }));
    const blank = config.blank ?? (field.blank || !field.required ? "" : undefined);
    const options = createOptions(listed, { ...config, blank, selected: value });
    return h("select", { ...common, "data-dtype": field instanceof NumberField && "Number" }, options);
  }
  if (field instanceof BooleanField)
    return h("input", { ...common, type: "checkbox", checked: Boolean(value) });
  if (field instanceof NumberField) {
    const { min = field.min, max = field.max, step = field.step ?? (field.integer ? 1 : "any") } = config;
    return h("input", { ...common, type: "number", value, min, max, step });
  }
  if (field instanceof HTMLField) {
    const editor = h("prose-mirror", { ...common, value, toggled: Boolean(config.toggled) });
    editor.innerHTML = config.enriched ?? "";
    return editor;
  }
  if (!(field instanceof StringField))
    throw new Error(`The stand-in has no input for ${field.constructor.name}.`);
  if (config.elementType === "textarea") return h("textarea", common, value ?? "");
  return h("input", { ...common, type: "text", value });
}

/** The label names its input only when `rootId` or `id` is given. */
export function createFormGroup(field, { classes, rootId, stacked, units, ...config } = {}) {
  const id = config.id ?? (rootId && `${rootId}-${config.name ?? field?.fieldPath}`);
  const input = createInput(field, { ...config, id });
  const text = (value) => (config.localize ? localize(value) : value);
  const hint = config.hint ?? field.hint;
  return h(
    "div",
    { class: ["form-group", stacked && "stacked", classes].filter(Boolean).join(" ") },
    h(
      "label",
      { for: id },
      text(config.label ?? (field.label || field.fieldPath)),
      units ? h("span", { class: "units" }, ` (${localize(units)})`) : null,
    ),
    h("div", { class: "form-fields" }, input),
    hint ? h("p", { class: "hint" }, text(hint)) : null,
  );
}
