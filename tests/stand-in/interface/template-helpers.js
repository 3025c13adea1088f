import { createFormGroup, createInput, createOptions } from "./form-fields.js";
import { h, localize } from "./dom.js";

function numberFormat(value, { hash: { decimals = 0, sign = false } }) {
  const text = Number.parseFloat(value).toFixed(decimals);
  return sign && Number(text) >= 0 ? `+${text}` : text;
}

function radioBoxes(name, choices, { hash }) {
  return Object.entries(choices).map(([value, label]) =>
    h(
      "label",
      { class: "checkbox" },
      h("input", { type: "radio", name, value, checked: value === String(hash.checked) }),
      hash.localize ? localize(label) : label,
    ),
  );
}

/** Only the helpers that both generations are known to have: any other fails the render. */
export function registerHelpers(handlebars) {
  const markup =
    (build) =>
    (...args) =>
      new handlebars.SafeString(
        [build(...args)]
          .flat()
          .map((element) => element.outerHTML)
          .join(""),
      );
  const operands = (args) => args.slice(0, -1);
  handlebars.registerHelper({
    localize(key, { hash }) {
      const text = key instanceof handlebars.SafeString ? key.toString() : key;
      return Object.keys(hash).length > 0 ? game.i18n.format(text, hash) : game.i18n.localize(text);
    },
    concat: (...args) => new handlebars.SafeString(operands(args).join("")),
    ifThen: (criteria, ifTrue, ifFalse) => (criteria ? ifTrue : ifFalse),
    checked: (value) => (value ? "checked" : ""),
    disabled: (value) => (value ? "disabled" : ""),
    object: ({ hash }) => hash,
    eq: (a, b) => a === b,
    ne: (a, b) => a !== b,
    lt: (a, b) => a < b,
    gt: (a, b) => a > b,
    gte: (a, b) => a >= b,
    not: (value) => !value,
    and: (...args) => operands(args).every(Boolean),
    or: (...args) => operands(args).some(Boolean),
    numberFormat,
    numberInput: markup((value, { hash }) => h("input", { type: "number", step: "any", ...hash, value })),
    radioBoxes: markup(radioBoxes),
    selectOptions: markup((choices, { hash }) => createOptions(choices, hash)),
    formInput: markup((field, { hash }) => createInput(field, hash)),
    formGroup: markup((field, { hash }) => createFormGroup(field, hash)),
  });
}
