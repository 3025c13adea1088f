import { type Reading, refusal, type Remark, remark, together } from "../draft";
import { htmlToText, looksLikeHtml } from "../html";
import { MAX_ACTORS, MAX_ITEMS, TOO_MANY, TOO_MANY_ITEMS } from "../limits";
import { endsCleanly } from "./amounts";
import { HEALTH, readEntries } from "./entries";
import { findFields } from "./fields";
import { draftFoe } from "./foe-draft";
import { findFoes, type Foe } from "./foes";
import { readLines } from "./lines";
import { unfoldTables } from "./tables";
import { textOf, type Token, tokenise } from "./tokens";

const NOT_A_BLOCK = remark("CASEFILE.Import.Refused.NoStatBlock");

function whyNot(tokens: Token[], { entries }: Foe): Remark | undefined {
  const size = entries.reduce((sum, { list }) => sum + (list?.weapons.length ?? 1), 0);
  if (size > MAX_ITEMS) return TOO_MANY_ITEMS;
  const stated = entries.filter(({ slot, label }) => slot === HEALTH && label.is === "ability");
  const health = stated.find(({ amount }) => amount && amount.value >= 0);
  if (health)
    return entries.length > 1 || health.marked || endsCleanly(tokens, health.end) ? undefined : NOT_A_BLOCK;
  if (entries.filter(({ label }) => label.is === "quickShock").length > 1)
    return remark("CASEFILE.Import.Refused.QuickShock");
  const [unreadable] = stated;
  if (unreadable && entries.length > 1) {
    const text = textOf(tokens.slice(unreadable.start, Math.min(unreadable.end, unreadable.start + 20)));
    return remark("CASEFILE.Import.Refused.BadHealth", { text });
  }
  return entries.length > 1 ? remark("CASEFILE.Import.Refused.NoHealth") : NOT_A_BLOCK;
}

/**
 * Reads every stat block in a text. Lines lose their markup, tables are restated as labels and values, fields are
 * found among the words, and the fields are divided among foes. No stage looks more than a fixed way ahead.
 */
export function readStatBlocks(text: string): Reading {
  if (!/\p{Nd}/u.test(text)) return refusal(NOT_A_BLOCK);
  // A text far past the limit is refused without the wait for reading it.
  if ((text.match(/health\W{1,6}\d/gi)?.length ?? 0) > MAX_ACTORS * 4) return refusal(TOO_MANY);
  const lines = unfoldTables(readLines(looksLikeHtml(text) ? htmlToText(text) : text));
  const tokens = tokenise(lines);
  const entries = readEntries(tokens, findFields(tokens));
  const foes = findFoes(tokens, lines, entries, MAX_ACTORS);
  if (!foes) return refusal(TOO_MANY);
  return together(
    foes.map((foe) => {
      const reason = whyNot(tokens, foe);
      if (reason) return refusal(reason, reason === NOT_A_BLOCK && foes.length === 1 ? "" : foe.name?.text);
      return { drafts: [draftFoe(tokens, lines, foe)], refused: [] };
    }),
  );
}
