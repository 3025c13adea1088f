import type { AbilityKind } from "../../rules/abilities";
import { skipSeparators } from "./amounts";
import { type Armor, readArmor } from "./armor";
import type { Field } from "./fields";
import { headAt } from "./heads";
import { abilityLabel } from "./labels";
import { CELL, gapAt, keyAt, LINE, type Token } from "./tokens";
import { readWeaponList, type WeaponList } from "./weapon-list";
import { NONE } from "./words";

/** A field with its value read. From its `end` to the next entry's `start` is loose text. */
export interface Entry extends Field {
  /** What a foe has only one of, so that a second means another foe. */
  slot: string;
  /** Whether a word such as "Stealth" could have been the ability or the modifier. */
  ambiguous?: boolean;
  list?: WeaponList;
  armor?: Armor;
}

export const HEALTH = "ability health";

const HIGHEST_MODIFIER = 3;

/** "Stealth 6" among abilities is a rating, and "Stealth +1" a modifier. */
function settleMeaning(tokens: Token[], field: Field): Field & { ambiguous?: boolean } {
  const { label, amount } = field;
  if (label.is === "ability" && label.key === "stability" && amount?.signed) {
    return { ...field, label: { is: "stat", stat: "stabilityLoss" }, ambiguous: true };
  }
  if (label.is !== "stat" || !label.alsoAbility || !amount || amount.signed || amount.value === 0)
    return field;
  const next = headAt(tokens, skipSeparators(tokens, field.end))?.label;
  const inList = field.listed && !field.marked && gapAt(tokens, field.start) < CELL && next?.is !== "stat";
  const isRating =
    amount.value > HIGHEST_MODIFIER || inList || (field.listed && !field.marked && next?.is === "ability");
  return { ...field, label: isRating ? abilityLabel(label.alsoAbility) : label, ambiguous: true };
}

function endOfLine(tokens: Token[], { value, limit }: Field): number {
  let at = value;
  while (at < limit && gapAt(tokens, at) < LINE) at++;
  return at;
}

type Value = Pick<Entry, "slot" | "end" | "list" | "armor">;

function readValue(tokens: Token[], field: Field, next: Field | undefined): Value {
  const { label, value, limit, amount } = field;
  const runsOn = gapAt(tokens, limit) < LINE;
  switch (label.is) {
    case "weapon": {
      const beforeFoe = next?.start === limit && (next.label.is === "ability" || next.label.is === "list");
      const list = readWeaponList(tokens.slice(value, limit), beforeFoe, runsOn);
      return { slot: "", list, end: list.end ? value + list.end : endOfLine(tokens, field) };
    }
    case "armor": {
      const armor = readArmor(tokens.slice(value, limit), runsOn);
      return { slot: "armor", armor, end: value + armor.end };
    }
    case "list":
      return { slot: label.section ? "" : `list ${label.kind}`, end: value };
    case "quickShock":
      // Such a foe has a Toll in place of Health.
      return { slot: label.part === "Toll" ? HEALTH : label.part, end: endOfLine(tokens, field) };
  }
  const end = amount ? field.end : NONE.has(keyAt(tokens, value)) ? value + 1 : endOfLine(tokens, field);
  if (label.is !== "ability") return { slot: label.is === "stat" ? label.stat : "", end };
  // By name and not by key: one foe may have both Fighting and Scuffling.
  return { slot: label.key === "health" ? HEALTH : amount ? `ability ${label.name.toLowerCase()}` : "", end };
}

export function readEntries(tokens: Token[], fields: Field[]): Entry[] {
  let kind: AbilityKind = "general";
  return fields.map((field, at) => {
    const settled = settleMeaning(tokens, field);
    const entry: Entry = Object.assign(settled, readValue(tokens, settled, fields[at + 1]));
    if (entry.label.is === "list") kind = entry.label.kind;
    else if (!entry.listed) kind = "general";
    if (entry.label.is === "ability" && entry.label.unknown) entry.label = { ...entry.label, kind };
    return entry;
  });
}
