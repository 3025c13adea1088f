/** What stands between a token and the one before it, from least to most. */
export const GLUED = 0;
export const SPACE = 1;
export const CELL = 2;
export const LINE = 3;
export const BLANK = 4;

export interface Token {
  /** A number is a whole one below 1000, also as "5.0" or "5,0". "1.5" and "1,200" are words, so that no part of them counts. */
  type: "word" | "number" | "mark";
  text: string;
  /** In lower case, with one spelling for all dashes, brackets and colons. */
  key: string;
  gap: number;
  /** The index of its line. */
  line: number;
  /** On an opening bracket, how many tokens on its partner stands. */
  span: number;
}

const TOKEN = /(\p{L}[\p{L}\p{M}'’]{0,63})|(\d{1,20}(?:[.,]\d{1,20}){0,5})|\.{2,200}|[^ ]/gu;
const LONGEST_ASIDE = 80;

const MARKS = new Map(
  Object.entries({
    "-": "‐‑‒–—―−﹣",
    "(": "[",
    ")": "]",
    ":": "=…",
    ";": "•·∙▪◦●■",
    '"': "“”„",
    "+": "±",
  }).flatMap(([key, marks]) => [...marks].map((mark) => [mark, key] as const)),
);

/** Starts of compounds, whose hyphen stays when a line ends on it. */
const COMPOUND = /^(?:sawn|sawed|double|single|two|long|short|semi|half|razor|hand|to|pump|bolt)$/;

/** Joins "Scuf-" at the end of a line to "fling". */
function mendWrap(tokens: Token[], rest: string): boolean {
  const [start, hyphen] = [tokens.at(-2), tokens.at(-1)];
  if (!start || !hyphen || hyphen.gap !== GLUED || !"-‐".includes(hyphen.text)) return false;
  if (!/^\p{L}{2,30}$/u.test(start.text) || COMPOUND.test(start.key)) return false;
  if (/^\p{Lu}/u.test(rest) && /\p{Ll}$/u.test(start.text)) return false;
  tokens.pop();
  start.text += rest;
  start.key += rest.toLowerCase();
  return true;
}

/** A file saved in an encoding that has no minus sign holds a question mark in its place. */
export function isLostSign({ text, key }: Token): boolean {
  return key === "-" && (text === "?" || text === "\ufffd");
}

function markKey(text: string, next: string): string {
  if ((text === "?" || text === "\ufffd") && /\d/.test(next)) return "-";
  return MARKS.get(text) ?? (text.startsWith("..") ? ":" : text);
}

function pairBrackets(tokens: Token[]): void {
  let open: number[] = [];
  tokens.forEach(({ key }, at) => {
    if (key === "(") open.push(at);
    // A second colon within brackets means that the first bracket was never closed, and labels follow.
    else if (key === ":" && tokens.slice(Math.max(open.at(-1) ?? at, at - 20), at).some((t) => t.key === ":"))
      open = [];
    else if (key === ")") {
      const start = open.pop() ?? -Infinity;
      const bracket = tokens[start];
      if (bracket && at - start <= LONGEST_ASIDE) bracket.span = at - start;
    }
  });
}

export function tokenise(lines: { text: string }[]): Token[] {
  const tokens: Token[] = [];
  let gap = BLANK;
  lines.forEach(({ text: content }, line) => {
    let end = 0;
    // `matchAll` would copy the pattern for each line, which costs more than the matching.
    for (let match = TOKEN.exec(content); match; match = TOKEN.exec(content)) {
      const { 0: text, 1: word, 2: digits, index } = match;
      if (index > end || !text.trim()) gap = Math.max(gap, SPACE);
      end = index + text.length;
      if (text === "|" || text === "\t") gap = Math.max(gap, CELL);
      else if (text.trim()) {
        if (!(word && gap >= LINE && mendWrap(tokens, word))) {
          const type =
            digits && /^\d{1,3}(?:[.,]00?)?$/.test(digits) ? "number" : word || digits ? "word" : "mark";
          const key = type === "mark" ? markKey(text, content.charAt(end)) : text.toLowerCase();
          tokens.push({ type, text, key, gap, line, span: 0 });
        }
        gap = GLUED;
      }
    }
    gap = content ? Math.max(gap, LINE) : BLANK;
  });
  pairBrackets(tokens);
  return tokens;
}

/** The gap before a position. The end of the text counts as a blank line. */
export function gapAt(tokens: Token[], at: number): number {
  return tokens[at]?.gap ?? BLANK;
}

export function keyAt(tokens: Token[], at: number): string {
  return tokens[at]?.key ?? "";
}

/** The next position, with anything in brackets as one step. */
export function step(tokens: Token[], at: number): number {
  return at + 1 + (tokens[at]?.span ?? 0);
}

export function textOf(tokens: Token[], lineBreak = " "): string {
  const before = (gap: number): string => (gap === GLUED ? "" : gap >= LINE ? lineBreak : " ");
  return tokens.map(({ text, gap }, at) => (at ? before(gap) : "") + text).join("");
}

/** Without the punctuation that joined it to its neighbours. A calibre keeps its point, and a number its sign. */
export function trimmed(tokens: Token[]): Token[] {
  const leads = ({ key }: Token, at: number): boolean =>
    !",;:./-&)".includes(key) ||
    (".-".includes(key) && gapAt(tokens, at + 1) === GLUED && /^\d/.test(keyAt(tokens, at + 1)));
  const start = tokens.findIndex(leads);
  return start < 0 ? [] : tokens.slice(start, tokens.findLastIndex(({ key }) => !",;:/-(".includes(key)) + 1);
}

export function wordSet(words: string): Set<string> {
  return new Set(words.trim().split(/\s+/));
}
