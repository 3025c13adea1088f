import { labelAt } from "./labels";
import type { Line } from "./lines";

import { BLANK, CELL, gapAt, GLUED, keyAt, LINE, step, textOf, type Token, trimmed, wordSet } from "./tokens";
import { FURNITURE, isLeading, isProse, midSentence } from "./words";

export interface Name {
  text: string;
  /** The tokens that it takes up. */
  start: number;
  end: number;
  /** How much it looks like a name: above 0 it may be one, and from `LIKELY` on it probably is. */
  score: number;
  /** Whether another line could as well be the name. */
  doubtful: boolean;
}

export const LIKELY = 4;

/** Headings within a stat block. */
const SECTIONS = wordSet(
  "combat game block general investigative special powers description tactics defenses defences offense gear equipment other",
);

/** Headings above stat blocks. */
const TITLES = wordSet(
  "chapter appendix bestiary foes creatures monsters npcs opponents adversaries antagonists blocks session scene page part report export exported source",
);
const INTRODUCES = wordSet("name block creature foe npc monster opponent adversary");

export function isFurniture(tokens: Token[]): boolean {
  return tokens.every(
    ({ type, key }) => (type === "mark" && !/\p{N}/u.test(key)) || FURNITURE.has(key) || SECTIONS.has(key),
  );
}

function judge(tokens: Token[], lines: Line[], start: number, end: number): Name | undefined {
  if (end - start > 40) return undefined;
  let own = trimmed(tokens.slice(start, end));
  const cell = own.findIndex(({ gap }, at) => at > 0 && gap === CELL);
  if (cell > 0 && isFurniture(own.slice(cell))) own = own.slice(0, cell);
  const from = own[0] && gapAt(tokens, start) < LINE ? tokens.indexOf(own[0], start) : start;
  const colon = own.findIndex(({ key }, at) => key === ":" && own[at + 1]?.gap !== GLUED);
  const introduced =
    INTRODUCES.has(own[colon - 1]?.key ?? "") || (own[0]?.key === "name" && own.length > 1 && colon < 0);
  if (introduced) own = trimmed(own.slice(Math.max(colon, 0) + 1));
  if (own[0]?.type === "number" && ".)".includes(keyAt(own, 1))) own = own.slice(2);
  const stopped = ".!?".includes(own.at(-1)?.key ?? "") && !/^(?:jr|sr|.)$/.test(own.at(-2)?.key ?? "");
  if (stopped && own.at(-1)?.key === ".") own = own.slice(0, -1);
  if (own[0]?.key === '"' && own.findLastIndex(({ key }) => key === '"') === own.length - 1) {
    if (own.filter(({ key }) => key === '"').length === 2) own = own.slice(1, -1);
  }
  // "The guard has Health 5"
  if (gapAt(tokens, end) < LINE && isProse(own.at(-1))) own = own.slice(0, -1);
  const words: Token[] = [];
  for (let at = 0; at < own.length; at = step(own, at))
    words.push(...own.slice(at, at + 1).filter(({ type }) => type === "word"));
  const line = lines[own[0]?.line ?? -1];
  if (!line || !words.length || words.length > 10 || isFurniture(own) || labelAt(own, 0)?.end === own.length)
    return undefined;

  const startsLine = gapAt(tokens, start) >= LINE;
  const sharesLine = gapAt(tokens, end) < LINE;
  const styled = startsLine && (line.heading > 0 || line.emphasis === "bold");
  const first = words[0]?.key;
  const capitals = words.every((word) => isLeading(word) || !/^\p{Ll}/u.test(word.text));
  const titled = styled || (capitals && words.some(({ text }) => /\p{Ll}/u.test(text)));
  const weights: [boolean, number][] = [
    [true, 4],
    [introduced, 6],
    [capitals, 1],
    [sharesLine && startsLine, 1],
    [styled && (line.heading !== 1 || gapAt(tokens, end) < BLANK), 1],
    [line.emphasis === "italic", -2],
    [words.some(({ key }) => TITLES.has(key)), -2],
    [!titled && words.length > 1 && (first === "a" || first === "an"), -2],
    [!titled && words.length > 5, -2],
    [!styled && stopped && !sharesLine, words.length > 2 ? -5 : -3],
    [!titled && words.some(isProse), -3],
    [!styled && (midSentence(tokens, start) || isLeading(words.at(-1))) && words.length > 1, -2],
    [!introduced && colon >= 0, styled ? -1 : -4],
    [!startsLine && (!sharesLine || (isLeading(words[0]) && first !== "the")), -6],
  ];
  const sum = weights.reduce((total, [applies, weight]) => total + (applies ? weight : 0), 0);
  // With nothing better, any short line that is no sentence will do.
  const score = startsLine && !stopped && colon < 0 && words.length < 8 ? Math.max(sum, 0.5) : sum;
  return score > 0
    ? { text: textOf(own).slice(0, 200), start: from, end, score, doubtful: false }
    : undefined;
}

/** The likeliest name in the text before a field. Of equals, the nearest. */
export function nameBetween(tokens: Token[], lines: Line[], from: number, to: number): Name | undefined {
  const names: Name[] = [];
  let end = to;
  for (let start = to - 1; start >= from && to - start < 2000; start--) {
    // A name on the field's own line may follow a sentence there.
    const afterSentence =
      end === to &&
      gapAt(tokens, to) < LINE &&
      start < to - 1 &&
      gapAt(tokens, start) > GLUED &&
      keyAt(tokens, start - 1) === "." &&
      keyAt(tokens, start - 2).length > 4;
    if (start > from && gapAt(tokens, start) < LINE && !afterSentence) continue;
    const name = judge(tokens, lines, start, end);
    if (name) names.push(name);
    end = start;
  }
  const [best, second] = names.sort((a, b) => b.score - a.score);
  return best && { ...best, doubtful: best.score < LIKELY || (second?.score ?? -1) >= best.score - 1 };
}
