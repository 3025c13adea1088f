import { FORMAT } from "../foundry/system";

const { BooleanField, HTMLField, NumberField, SchemaField, StringField } = foundry.data.fields;

type WholeNumberField = foundry.data.fields.NumberField<{
  required: true;
  nullable: false;
  integer: true;
  initial: number;
}>;
type OptionalNumberField = foundry.data.fields.NumberField<{
  required: true;
  nullable: true;
  integer: true;
  initial: null;
}>;
type TextField = foundry.data.fields.StringField<{ required: true; initial: string }>;

/** Foundry clamps to `min` without a word, so give one only to what can never be lower. */
export function whole(initial = 0, min?: number): WholeNumberField {
  return new NumberField({ required: true, nullable: false, integer: true, initial, min });
}

export function wholeOrNone(): OptionalNumberField {
  return new NumberField({ required: true, nullable: true, integer: true, initial: null });
}

export function flag(initial = false): foundry.data.fields.BooleanField<{ initial: boolean }> {
  return new BooleanField({ initial });
}

/** Never with `choices`: a stored value from a later release would make the whole document vanish. */
export function text(initial = ""): TextField {
  return new StringField({ required: true, initial });
}

export function html(): foundry.data.fields.HTMLField {
  return new HTMLField();
}

/** What a token bar can edit. */
export function bar(
  initial: number,
): foundry.data.fields.SchemaField<{ value: WholeNumberField; max: WholeNumberField }> {
  return new SchemaField({ value: whole(initial), max: whole(initial, 0) });
}

/** Kept on every actor and item. `stamp` names the last request that wrote it, so that none writes it twice. */
export function bookkeeping(): { format: WholeNumberField; stamp: TextField } {
  return { format: whole(FORMAT), stamp: text() };
}

/** Reads stored text as one of a known set. */
export function oneOf<Choice extends string>(
  choices: readonly Choice[],
  value: string,
  otherwise: Choice,
): Choice {
  return choices.find((choice) => choice === value) ?? otherwise;
}
