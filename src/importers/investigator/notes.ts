import { type Draft, remark } from "../draft";
import { cleanHtml, escapeHtml, textToHtml } from "../html";
import { Shape } from "./shape";

const OCCUPATION_SLOT = -1;
const DRIVE_SLOT = 0;

/** A note in any of its forms: HTML, plain text, or `{ format, source, html }`. */
export function noteHtml(note: unknown): string {
  if (typeof note === "string")
    return /<\/?[a-z][a-z\d]{0,12}[ />]/i.test(note) ? cleanHtml(note) : textToHtml(note);
  const shape = new Shape(note);
  if (shape.text("html")) return cleanHtml(shape.text("html"));
  return /^richtext$/i.test(shape.text("format"))
    ? cleanHtml(shape.text("source"))
    : textToHtml(shape.text("source"));
}

export function titled(title: string, html: string): string {
  return html && `<h3>${escapeHtml(title)}</h3>${html}`;
}

export function readNotes(draft: Draft, system: Shape, details: Shape[]): void {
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
export function readGear(draft: Draft, item: Shape): void {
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
  if (!item.is("equipment")) draft.guesses.push(remark("CASEFILE.Import.Guess.AsGear", { name }));
}
