import { decode } from "./decode";
import { type Reading, refusal, remark } from "./draft";
import { findJson, readExport } from "./investigator/export";
import { MAX_BYTES, TOO_LARGE } from "./limits";
import { readStatBlocks } from "./stat-block/stat-blocks";

function isText(text: string): boolean {
  const start = text.slice(0, 2048);
  const controls = [...start].filter(
    (character) => character < "\t" || (character > "\r" && character < "\u001a"),
  );
  return (
    !/^(?:%PDF-|\{\\rtf)/.test(start) && !start.startsWith("PK\u0003") && controls.length <= start.length / 50
  );
}

/** Reads stat blocks or exported INVESTIGATOR actors. Whatever the input, it answers or refuses. */
export function read(source: string | Uint8Array): Reading {
  if (source.length > MAX_BYTES) return refusal(TOO_LARGE);
  const text = typeof source === "string" ? source : decode(source);
  if (!text.trim()) return refusal(remark("CASEFILE.Import.Refused.Empty"));
  if (!isText(text)) return refusal(remark("CASEFILE.Import.Refused.NotText"));
  const json = findJson(text);
  return json ? readExport(json) : readStatBlocks(text);
}
