import type { Values } from "./refusal";
import type { Sum } from "./sum";

/** One sentence of a card. It holds no wording, so each viewer reads it in their own language. */
export interface Line {
  /** The last part of a `CASEFILE.Line` language key. */
  key: string;
  who?: string;
  whom?: string;
  values?: Values;
  /** The working: a roll or an amount, and what it was measured against. */
  sum?: Sum;
  against?: Sum;
  tone?: "good" | "bad";
  /** Hides the whole line from those who may not know this fighter's numbers. */
  secret?: string;
}

/** Every fighter that the lines name or keep a secret for. */
export function fightersIn(lines: readonly Line[]): string[] {
  const ids = lines.flatMap(({ who, whom, secret, sum = [], against = [] }) => [
    who,
    whom,
    secret,
    ...[...sum, ...against].map((each) => each.secret),
  ]);
  return [...new Set(ids)].filter((id) => id !== undefined);
}
