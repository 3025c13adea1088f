import { blankDraft, type Draft, remark } from "../draft";
import { readAbilities } from "./abilities";
import { readGear, readNotes } from "./notes";
import { Shape } from "./shape";
import { draftWeapon } from "./weapon";

const MODIFIERS = ["alertness", "stealth", "stabilityLoss"] as const;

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
  readAbilities(draft, system, items);
  readStats(draft, system);
  readNotes(
    draft,
    system,
    items.filter((item) => item.is("personalDetail")),
  );
  for (const item of items) {
    listUnused(draft, item.text("name"), item.system);
    if (item.is("weapon")) draft.weapons.push(draftWeapon(draft, item));
    else if (!item.is("generalAbility", "investigativeAbility", "personalDetail")) readGear(draft, item);
  }
  for (const effect of actor.list("effects")) {
    const name = new Shape(effect).text("name") || new Shape(effect).text("label");
    if (name) draft.unread.push(name);
  }
  draft.unread = [...new Set([...draft.unread, ...actor.faults])];
  return draft;
}
