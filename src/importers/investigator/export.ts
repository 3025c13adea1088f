import { type Reading, refusal, remark, together } from "../draft";
import { MAX_ACTORS, MAX_ITEMS, TOO_MANY, TOO_MANY_ITEMS } from "../limits";
import { draftActor } from "./actor";
import { Shape } from "./shape";

/** A line that opens an object, or an array of objects. "[Ghoul]" and a wiki's "{{Foe" do not. */
const JSON_START = /^[^\S\r\n]{0,40}(?:\[\s{0,200})?\{\s{0,200}(?:["“'}]|\w{1,40}: ?["'])/m;
const BARE_JSON = /^(?:\{$|\[\s{0,200}(?:$|[\d"\]]))/;

/** The JSON in a text, without a title above it or a code fence around it. Blank if the text is something else. */
export function findJson(text: string): string {
  const body = text.replaceAll("\ufeff", "").trim();
  const top = body.slice(0, 2000);
  const start = JSON_START.exec(top)?.index;
  if (start === undefined) return BARE_JSON.test(top) && !/health/i.test(top) ? body : "";
  return /health\W{0,4}\d/i.test(top.slice(0, start)) ? "" : body.slice(start).replace(/`{3}$/, "");
}

function attempt(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    return error;
  }
}

/** One value, or one a line as in an old compendium. What cannot be parsed comes back as its error. */
function parse(json: string): unknown[] {
  const whole = attempt(json.replace(/[\u00a0\u202f]/g, " "));
  if (!(whole instanceof Error)) {
    const wrapped = new Shape(whole).get("actors");
    return Array.isArray(whole) ? whole : Array.isArray(wrapped) ? wrapped : [whole];
  }
  // Files that were pasted one after another each start at the margin.
  const parts = json.split(/\n(?=\{)/, MAX_ACTORS + 1).map(attempt);
  return parts.every((part) => part instanceof Error) ? [whole] : parts;
}

function readActor(value: unknown): Reading {
  if (value instanceof Error)
    return refusal(remark("CASEFILE.Import.Refused.BrokenJson", { cause: value.message }));
  const actor = new Shape(value);
  const [name, type] = [actor.text("name"), actor.text("type").toLowerCase()];
  const items = actor.list("items");
  if (items.length > MAX_ITEMS) return refusal(TOO_MANY_ITEMS, name);
  const stats = actor.child("_stats");
  const system =
    stats.child("exportSource").text("systemId") ||
    actor.child("flags").child("exportSource").text("system") ||
    stats.text("systemId");
  const foreign = system !== "" && system.toLowerCase() !== "investigator";
  const hasAbilities = items.some((item) => new Shape(item).is("generalAbility", "investigativeAbility"));
  const hasStats = actor.system.child("stats").has("hitThreshold") || actor.system.has("hitThreshold");
  if ((type === "pc" || type === "npc") && (hasAbilities || (!foreign && (hasStats || system !== "")))) {
    return { drafts: [draftActor(actor, type === "pc" ? "investigator" : "creature")], refused: [] };
  }
  if (foreign) return refusal(remark("CASEFILE.Import.Refused.OtherSystem", { system }), name);
  if (type === "party") return refusal(remark("CASEFILE.Import.Refused.Party"), name);
  const isActor = type !== "" && (actor.has("items") || actor.has("prototypeToken"));
  return refusal(
    remark(isActor ? "CASEFILE.Import.Refused.UnknownSystem" : "CASEFILE.Import.Refused.NotAnActor"),
    name,
  );
}

/** Reads what Foundry's Export Data writes for INVESTIGATOR actors. */
export function readExport(json: string): Reading {
  const values = parse(json);
  if (values.length > MAX_ACTORS) return refusal(TOO_MANY);
  return values.some((value) => typeof value === "object")
    ? together(values.map(readActor))
    : refusal(remark("CASEFILE.Import.Refused.NotAnActor"));
}
