import { keyFromName } from "../../rules/abilities";
import { type AbilityDraft, abilityDraft, blankDraft, type Draft, remark } from "../draft";
import { textToHtml } from "../html";
import { noteHtml, Shape, titled } from "./shape";
import { draftWeapon } from "./weapon";

const POOLS = ["health", "stability"] as const;
const MODIFIERS = ["alertness", "stealth", "stabilityLoss"] as const;
const USUAL_HEALTH = 6;
const OCCUPATION_SLOT = -1;
const DRIVE_SLOT = 0;

const isType = (item: Shape, ...types: string[]): boolean =>
  types.some((type) => item.text("type").toLowerCase() === type.toLowerCase());

function draftAbility(item: Shape): AbilityDraft {
  const { system } = item;
  const general = isType(item, "generalAbility");
  const rating = Math.max(system.number("rating") ?? 0, 0);
  const ability = abilityDraft(
    item.text("name") || item.text("type"),
    rating,
    general ? "general" : "investigative",
  );
  const specialities = system
    .list("specialities")
    .flatMap((entry) => (typeof entry === "string" && entry.trim()) || []);
  const stated = system.flag("refreshesDaily")
    ? "day"
    : system.flag("excludeFromGeneralRefresh")
      ? "never"
      : undefined;
  return {
    ...ability,
    pool: system.number("pool") ?? rating,
    category: general ? "" : system.text("categoryId") || system.text("category"),
    refresh: stated ?? (system.has("refreshesDaily") ? "case" : ability.refresh),
    specialities,
    description: noteHtml(system.get("notes")),
  };
}

/** Health and Stability are abilities there and fields here. A link to the resource outranks the name. */
function readAbilities(draft: Draft, items: Shape[]): boolean {
  const found = items.filter((item) => isType(item, "generalAbility", "investigativeAbility"));
  const abilities = found.map(draftAbility);
  const pools = POOLS.map((key) => {
    const linked = found.findIndex(
      ({ system }) => system.flag("linkToResource") && keyFromName(system.text("resourceId")) === key,
    );
    const pool =
      abilities[linked] ?? abilities.find((ability) => ability.key === key && ability.kind === "general");
    if (pool) draft[key] = { value: pool.pool, max: pool.rating };
    if (pool) draft.notes += titled(pool.name, pool.description && pool.rating ? pool.description : "");
    return pool;
  });
  const keys = new Set<string>(POOLS);
  // The best rated goes first, so that an empty "Shooting" never displaces a trained "Firearms".
  const kept = new Set(
    abilities
      .toSorted((a, b) => b.rating - a.rating)
      .filter((ability) => !pools.includes(ability) && !keys.has(ability.key) && keys.add(ability.key)),
  );
  for (const ability of abilities.filter((candidate) => !pools.includes(candidate))) {
    const used = ability.rating !== 0 || ability.pool !== 0;
    const text = `${ability.name} ${ability.pool}/${ability.rating}`;
    if (!kept.has(ability)) {
      if (used) draft.guesses.push(remark("CASEFILE.Import.Guess.Repeated", { text }));
    } else if (used || draft.type === "investigator") {
      if (ability.pool < 0) draft.unread.push(text);
      draft.abilities.push({ ...ability, pool: Math.max(ability.pool, 0) });
    }
  }
  return pools[0] !== undefined;
}

function guessHealth(draft: Draft, system: Shape): void {
  const mirror = system.child("resources").child("health");
  const max = mirror.number("max") ?? 0;
  draft.health =
    max > 0 ? { value: mirror.number("value") ?? max, max } : { value: USUAL_HEALTH, max: USUAL_HEALTH };
  const key = max > 0 ? "CASEFILE.Import.Guess.HealthBar" : "CASEFILE.Import.Guess.NoHealth";
  draft.guesses.push(remark(key, { value: draft.health.max }));
}

/** Figures that change a roll there and have no field here, each with the value at which it changes nothing. */
const UNUSED = Object.entries({ combatBonus: 0, damageBonus: 0, ammoPerShot: 1 });

function listUnused(draft: Draft, name: string, system: Shape): void {
  for (const [key, neutral] of UNUSED) {
    const value = system.number(key) ?? neutral;
    if (value !== neutral) draft.unread.push(`${name} ${key}: ${value}`.trim());
  }
}

/** Where `stats` exists, the copies beside it are stale. */
function readStats(draft: Draft, system: Shape): void {
  const stats = system.has("stats") ? system.child("stats") : system;
  const hitThreshold = stats.number("hitThreshold") ?? 0;
  draft.hitThreshold = hitThreshold > 0 ? hitThreshold : null;
  const armor = Math.abs(stats.number("armor") ?? 0);
  draft.armor = { firearms: armor, melee: armor };
  if (draft.type === "creature") for (const key of MODIFIERS) draft[key] = stats.number(key) ?? 0;
  const known = ["hitThreshold", "armor", ...(draft.type === "creature" ? MODIFIERS : [])].map((key) =>
    key.toLowerCase(),
  );
  const others = stats === system ? [] : stats.keys.filter((key) => !known.includes(key));
  for (const key of others) if (stats.number(key)) draft.unread.push(`${key}: ${stats.number(key)}`);
  listUnused(draft, "", system);
}

function readNotes(draft: Draft, system: Shape, details: Shape[]): void {
  const inSlot = (slot: number): Shape | undefined =>
    details.find((item) => item.system.number("slotIndex") === slot);
  const shortNotes = system.list("shortNotes").map((note) => (typeof note === "string" ? note.trim() : ""));
  const [occupation, drive] = [inSlot(OCCUPATION_SLOT), inSlot(DRIVE_SLOT)];
  if (draft.type === "investigator") {
    draft.occupation = occupation?.text("name") ?? system.text("occupation");
    draft.drive = drive?.text("name") ?? (system.text("drive") || (shortNotes.shift() ?? ""));
  }
  const shown = (item: Shape): boolean =>
    draft.type === "investigator" && (item === occupation || item === drive);
  const detail = (item: Shape): string =>
    titled(item.text("name"), noteHtml(item.system.get("notes"))) ||
    (shown(item) ? "" : textToHtml(item.text("name")));
  const older = ["occupationalBenefits", "pillarsOfSanity", "sourcesOfStability", "background"].map((key) =>
    system.get(key),
  );
  const notes = [system.get("notes"), ...shortNotes, ...system.list("longNotes"), ...older];
  draft.notes = notes.map(noteHtml).join("") + details.map(detail).join("") + draft.notes;
  draft.gmNotes = [system.get("gmNotes"), ...system.list("hiddenShortNotes")].map(noteHtml).join("");
}

/** Equipment, and the text of items that have no counterpart here. */
function readGear(draft: Draft, item: Shape): void {
  const { system } = item;
  const name = item.text("name") || item.text("type");
  if (!name) return;
  const fields = system
    .list("fields")
    .filter((value) => typeof value === "string" || typeof value === "number");
  const charges = system.number("charges") ? `charges: ${system.number("charges")}` : "";
  const lines = [system.text("supertitle"), system.text("subtitle"), ...fields, charges].filter(
    (line) => line !== "",
  );
  const notes = ["notes", "description", "effects"].map((key) => noteHtml(system.get(key)));
  draft.gear.push({ name, description: textToHtml(lines.join("\n")) + notes.join("") });
  if (!isType(item, "equipment")) draft.guesses.push(remark("CASEFILE.Import.Guess.AsGear", { name }));
}

export function draftActor(actor: Shape, type: Draft["type"]): Draft {
  const draft = blankDraft(type, actor.text("name"));
  const { system } = actor;
  if (!draft.name) draft.guesses.push(remark("CASEFILE.Import.Guess.NoName"));
  const img = actor.text("img");
  // INVESTIGATOR's own pictures are gone without it, and Foundry refuses a path that names no image.
  if (!/^\/?systems\/investigator\//i.test(img) && /\.(?:png|jpe?g|webp|svg|gif|avif)$/i.test(img)) {
    if (/^https?:\/\//i.test(img) || !img.includes(":")) draft.img = img;
  }
  const items = actor.list("items").map((item) => new Shape(item, actor.faults));
  if (!readAbilities(draft, items)) guessHealth(draft, system);
  readStats(draft, system);
  readNotes(
    draft,
    system,
    items.filter((item) => isType(item, "personalDetail")),
  );
  for (const item of items) {
    listUnused(draft, item.text("name"), item.system);
    if (isType(item, "weapon")) draft.weapons.push(draftWeapon(draft, item));
    else if (!isType(item, "generalAbility", "investigativeAbility", "personalDetail")) readGear(draft, item);
  }
  for (const effect of actor.list("effects")) {
    const name = new Shape(effect).text("name") || new Shape(effect).text("label");
    if (name) draft.unread.push(name);
  }
  draft.unread = [...new Set([...draft.unread, ...actor.faults])];
  return draft;
}
