import { type AbilityKind, keyFromName, type RefreshRule, usualRefresh } from "../rules/abilities";
import type { ArmorKind, Profile, WeaponKind } from "../rules/weapons";

/** A sentence for the GM, as a language key and its values. A value may be a phrase to translate in turn. */
export interface Remark {
  key: string;
  values: Record<string, string | number | Remark>;
}

export interface Bar {
  value: number;
  max: number;
}

export interface AbilityDraft {
  name: string;
  key: string;
  kind: AbilityKind;
  category: string;
  rating: number;
  pool: number;
  refresh: RefreshRule;
  specialities: string[];
  description: string;
}

export interface WeaponDraft {
  /** Blank where the source gives only a damage modifier. */
  name: string;
  kind: WeaponKind;
  ability: string;
  damage: number;
  /** The bands of a weapon whose kind is "custom". */
  custom: Profile | null;
  ammo: Bar | null;
  description: string;
}

export interface GearDraft {
  name: string;
  description: string;
}

/** An actor as understood, before anything is created. Descriptions and notes are HTML that is already safe. */
export interface Draft {
  type: "investigator" | "creature";
  /** Blank where the source gives none. */
  name: string;
  img: string;
  health: Bar;
  stability: Bar;
  hitThreshold: number | null;
  armor: Record<ArmorKind, number>;
  halves: Record<ArmorKind, boolean>;
  alertness: number;
  stealth: number;
  stabilityLoss: number;
  occupation: string;
  drive: string;
  abilities: AbilityDraft[];
  weapons: WeaponDraft[];
  gear: GearDraft[];
  notes: string;
  gmNotes: string;
  /** The stat block as it was given. */
  original: string;
  guesses: Remark[];
  /** Parts of the source that reached no field. */
  unread: string[];
}

/** `name` is the foe or actor within the source, or blank where the whole source is refused. */
export interface Refused {
  name: string;
  reason: Remark;
}

export interface Reading {
  drafts: Draft[];
  refused: Refused[];
}

export function remark(key: string, values: Remark["values"] = {}): Remark {
  return { key, values };
}

export function refusal(reason: Remark, name = ""): Reading {
  return { drafts: [], refused: [{ name, reason }] };
}

export function together(readings: Reading[]): Reading {
  return {
    drafts: readings.flatMap(({ drafts }) => drafts),
    refused: readings.flatMap(({ refused }) => refused),
  };
}

export function blankDraft(type: Draft["type"], name: string): Draft {
  return {
    type,
    name,
    img: "",
    health: { value: 0, max: 0 },
    stability: { value: 0, max: 0 },
    hitThreshold: null,
    armor: { firearms: 0, melee: 0 },
    halves: { firearms: false, melee: false },
    alertness: 0,
    stealth: 0,
    stabilityLoss: 0,
    occupation: "",
    drive: "",
    abilities: [],
    weapons: [],
    gear: [],
    notes: "",
    gmNotes: "",
    original: "",
    guesses: [],
    unread: [],
  };
}

export function abilityDraft(name: string, rating: number, kind: AbilityKind = "general"): AbilityDraft {
  const key = keyFromName(name);
  const refresh = usualRefresh(key);
  return { name, key, kind, category: "", rating, pool: rating, refresh, specialities: [], description: "" };
}

export function ratingOf(abilities: AbilityDraft[], key: string): number {
  return abilities.find((ability) => ability.key === key)?.rating ?? 0;
}

/** What this actor calls an ability. One that it lacks must be a combat ability. */
export function abilityName({ abilities }: Draft, key: string): string | Remark {
  return abilities.find((ability) => ability.key === key)?.name ?? remark(`CASEFILE.Ability.${key}`);
}
