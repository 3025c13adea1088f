import { type Entry, HEALTH } from "./entries";
import type { Line } from "./lines";
import { LIKELY, type Name, nameBetween } from "./names";
import { BLANK, gapAt, keyAt, LINE, textOf, type Token } from "./tokens";

export interface Foe {
  name: Name | undefined;
  entries: Entry[];
  /** All of its tokens, loose text included. */
  start: number;
  end: number;
}

const isUnknown = (entry: Entry | undefined): boolean =>
  entry?.label.is === "ability" && entry.label.unknown === true;
const hasHealth = (entries: Entry[]): boolean => entries.some(({ slot }) => slot === HEALTH);

/** Divides entries among foes. A repeated label says that a new foe has begun, and the layout says where. */
class Divider {
  readonly #names = new Map<number, Name | undefined>();

  constructor(
    readonly tokens: Token[],
    readonly lines: Line[],
    readonly entries: Entry[],
  ) {}

  nameBefore(index: number): Name | undefined {
    if (!this.#names.has(index)) {
      const [from, to] = [this.entries[index - 1]?.end ?? 0, this.entries[index]?.start ?? 0];
      this.#names.set(index, nameBetween(this.tokens, this.lines, from, to));
    }
    return this.#names.get(index);
  }

  /** "Guard 2" reads like an ability, and is a name where a foe starts with it. */
  numberedName(index: number): Name | undefined {
    const [entry, next] = [this.entries[index], this.entries[index + 1]];
    if (!entry || !next || !isUnknown(entry) || entry.marked) return undefined;
    if (keyAt(this.tokens, entry.start - 1) === "," && gapAt(this.tokens, entry.start) < LINE)
      return undefined;
    if (this.entries[index - 1]?.label.is === "list" || this.nameBefore(index + 1)) return undefined;
    const oneALine = next.label.is === "ability" && gapAt(this.tokens, next.end) >= LINE;
    if ((this.nameBefore(index)?.score ?? 0) >= LIKELY && (oneALine || gapAt(this.tokens, entry.end) < LINE))
      return undefined;
    const { start, end } = entry;
    return { text: textOf(this.tokens.slice(start, end)), start, end, score: LIKELY, doubtful: false };
  }

  /** How strongly the layout suggests that a foe starts at an entry. */
  #seam(index: number, opener: Entry | undefined): number {
    const entry = this.entries[index];
    if (!entry || this.entries[index - 1]?.label.is === "list") return -1;
    const name = this.nameBefore(index) ?? this.numberedName(index);
    const gap = Math.max(gapAt(this.tokens, entry.start), gapAt(this.tokens, name?.start ?? entry.start));
    const layout = gap === BLANK ? 6 : gap === LINE ? 2 : Number(keyAt(this.tokens, entry.start - 1) !== ",");
    const opens =
      entry.label.is === "list" || (entry.slot === opener?.slot && entry.label.is === opener.label.is);
    return (name ? name.score * 3 : 0) + layout + (opens ? 3 : 0) + Number(!entry.listed);
  }

  /** A foe under a heading of its own starts even if it repeats nothing, so that it lends the last one no figures. */
  #headed(index: number, first: number): boolean {
    const { label } = this.entries[index] ?? {};
    if (label?.is === "list" && label.section) return false;
    const general = (label?.is === "list" || label?.is === "ability") && label.kind === "general";
    const name = general || label?.is === "quickShock" ? this.nameBefore(index) : undefined;
    if (!name || name.score < LIKELY) return false;
    const before = this.entries.slice(Math.max(first, index - 60), index);
    const begun =
      hasHealth(before) || (before.length > 1 && before.some((entry) => entry.label.is === "ability"));
    const gap = gapAt(this.tokens, name.start);
    return (
      begun &&
      keyAt(this.tokens, name.start - 1) !== "," &&
      (gap === BLANK || (gap === LINE && label?.is !== "ability"))
    );
  }

  /** The index of each foe's first entry. It stops once there are more than `most`. */
  starts(most: number): number[] {
    const starts = [0];
    const seen = new Map<string, number>();
    let first = 0;
    for (const [index, { slot }] of this.entries.entries()) {
      const earlier = seen.get(slot) ?? -1;
      if (this.#headed(index, first)) starts.push((first = index));
      else if (slot && earlier >= first) {
        let [best, score] = [index, this.#seam(index, this.entries[first])];
        for (let at = index - 1; at > earlier && at > index - 60; at--) {
          const seam = this.#seam(at, this.entries[first]);
          if (seam > score) [best, score] = [at, seam];
        }
        starts.push((first = best));
      }
      seen.set(slot, index);
      if (starts.length > most) break;
    }
    return starts;
  }
}

/** The foes in order, or null if there are plainly more than `most`. */
export function findFoes(tokens: Token[], lines: Line[], entries: Entry[], most: number): Foe[] | null {
  const divider = new Divider(tokens, lines, entries);
  const starts = divider.starts(most * 4);
  if (starts.length > most * 4) return null;
  const foes: Foe[] = [];
  starts.forEach((first, index) => {
    const numbered = divider.numberedName(first);
    const own = entries.slice(first + Number(numbered !== undefined), starts[index + 1]);
    const name = numbered ?? divider.nameBefore(first);
    const last = foes.at(-1);
    const named = (name?.score ?? 0) >= LIKELY;
    const apart = gapAt(tokens, own[0]?.start ?? 0) === BLANK;
    const whole = hasHealth(own)
      ? named || own.length > 1 || last?.entries.length === 1
      : (named || (apart && own.length > 2)) && own.length > 1;
    // A label that merely comes twice starts no foe.
    if (last && !whole) last.entries = last.entries.concat(own);
    else {
      const start = last ? (name?.start ?? own[0]?.start ?? 0) : 0;
      if (last) last.end = start;
      foes.push({ name, entries: own, start, end: tokens.length });
    }
  });
  return foes.length > most ? null : foes;
}
