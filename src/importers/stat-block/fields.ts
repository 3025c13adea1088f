import { amountAt, endsCleanly, skipSeparators } from "./amounts";
import { AGAINST, HALF } from "./armor-words";
import { startsWeapon } from "./damage";
import { type Head, headAt, runAt, unknownAbilityAt } from "./heads";
import { isCombat, labelAt } from "./labels";
import { BLANK, CELL, gapAt, keyAt, LINE, step, type Token, wordSet } from "./tokens";
import { isProse, midSentence, NONE } from "./words";

export interface Field extends Head {
  /** How far its value can reach: to the next field, or to a remark such as "Special:". */
  limit: number;
  /** Whether it directly follows an ability or the word "Abilities". */
  listed: boolean;
}

/** After these, "Stability 4" speaks of a test and gives no rating. */
const TEST_WORDS = wordSet("test tests roll rolls check checks difficulty");

const hasText = ({ label }: Head): boolean => label.is === "weapon" || label.is === "armor";

/** Walks the text once, and tells labels from the same words in names, values and sentences. */
class Scanner {
  readonly fields: Field[] = [];
  #inRemark = false;
  #remarkStart = 0;
  #paragraph = 0;

  constructor(readonly tokens: Token[]) {
    for (let at = 0; at < tokens.length;) at = Math.max(this.#visit(at), at + 1);
  }

  /** The field whose value may still be going on. */
  get #open(): Field | undefined {
    return this.#inRemark ? undefined : this.fields.at(-1);
  }

  #follows(at: number): boolean {
    const open = this.#open;
    return Boolean(
      open && (open.amount || open.label.is === "list") && skipSeparators(this.tokens, open.end) === at,
    );
  }

  #listed(at: number): boolean {
    const { label, amount } = this.#open ?? {};
    const mayBeRating = label?.is === "stat" && label.alsoAbility !== undefined && !amount?.signed;
    return this.#follows(at) && (label?.is === "ability" || label?.is === "list" || mayBeRating);
  }

  #sameLine(at: number): boolean {
    const open = this.#open;
    return open !== undefined && this.tokens[open.value - 1]?.line === this.tokens[at]?.line;
  }

  #visit(at: number): number {
    const { tokens } = this;
    if (gapAt(tokens, at) === BLANK) this.#paragraph = at;
    if (tokens[at]?.span)
      return runAt(tokens, at + 1).health && !this.#follows(at) ? at + 1 : step(tokens, at);
    if (tokens[at]?.type === "mark" && tokens[at + 1]?.type !== "number") return at + 1;
    const head = headAt(tokens, at);
    if (head?.label.is === "note" && head.marked) return this.#remark(at, head.value);
    if (head && this.#isField(head)) return this.#add(head);
    if (head?.amount) return this.#skipSentence(head);
    if (!this.#opensPhrase(at)) return at + 1;
    const open = this.#open;
    const inList = open?.label.is === "weapon" || (open?.label.is === "armor" && gapAt(tokens, at) < LINE);
    if (open && startsWeapon(tokens, at, true)) {
      if (inList || midSentence(tokens, at)) return at + 1;
      return this.#add({ label: { is: "weapon" }, start: at, value: at, marked: false, end: at });
    }
    const ability = unknownAbilityAt(tokens, at);
    if (ability && this.#isAbility(ability)) return this.#add(ability);
    const colon = this.#colonAfterWords(at);
    const listsWeapons = open?.label.is === "weapon" && gapAt(tokens, open.value) >= LINE;
    if (
      !colon ||
      (listsWeapons && startsWeapon(tokens, at, false) && !/modifier|bonus/.test(keyAt(tokens, colon - 1)))
    ) {
      return at + 1;
    }
    // "Thug: Health 5" names a foe, and "Thug 2: Health 5" too.
    const next = runAt(tokens, colon + 1);
    return next.health || next.length > 1 ? at + 1 : this.#remark(at, colon + 1);
  }

  #opensPhrase(at: number): boolean {
    const before = this.tokens[at - 1];
    if (this.#open?.value === at && hasText(this.#open)) return false;
    return gapAt(this.tokens, at) >= CELL || before?.type !== "word" || this.#follows(at);
  }

  #colonAfterWords(start: number): number {
    for (let at = start; at < start + 4 && this.tokens[at]?.type === "word"; at++) {
      if (at > start && (gapAt(this.tokens, at) >= CELL || headAt(this.tokens, at)?.marked)) break;
      if (keyAt(this.tokens, at + 1) === ":") return at + 1;
    }
    return 0;
  }

  #add(head: Head): number {
    const listed = this.#listed(head.start);
    this.#close(head.start);
    this.#inRemark = false;
    const { label, start, value, marked, amount, end } = head;
    this.fields.push({ label, start, value, marked, amount, end, listed, limit: this.tokens.length });
    return head.end;
  }

  #remark(start: number, text: number): number {
    this.#close(start);
    this.#inRemark = true;
    this.#remarkStart = start;
    return text;
  }

  #close(at: number): void {
    const open = this.#open;
    if (open) open.limit = at;
  }

  /** The figures that go on from one in a sentence, on its line, are part of that sentence too. */
  #skipSentence(head: Head): number {
    let { end } = head;
    for (;;) {
      const at = skipSeparators(this.tokens, end);
      const next =
        gapAt(this.tokens, at) < CELL && keyAt(this.tokens, end) !== "."
          ? headAt(this.tokens, at)
          : undefined;
      const ofArmor = next?.label.is === "ability" && isCombat(next.label.key);
      if (!next?.amount || next.marked || (this.#open && hasText(this.#open) && !ofArmor)) return end;
      end = next.end;
    }
  }

  #isAbility(head: Head): boolean {
    const { tokens } = this;
    const next = headAt(tokens, skipSeparators(tokens, head.end));
    const beforeAbility = next?.label.is === "ability" && next.amount !== undefined;
    if (this.#listed(head.start))
      return !head.marked || beforeAbility || keyAt(tokens, head.start - 1) === ",";
    return beforeAbility && gapAt(tokens, head.start) >= CELL && !midSentence(tokens, head.start);
  }

  #isField(head: Head): boolean {
    const { tokens } = this;
    const { label, start, value, marked, amount } = head;
    if (label.is === "note") return false;
    if (label.is === "quickShock") return marked;
    if (label.is === "list" && label.section) return marked && Boolean(headAt(tokens, value)?.amount);
    if (label.is === "list") return Boolean(headAt(tokens, value)?.amount ?? unknownAbilityAt(tokens, value));
    if (this.#belongsToValue(head)) return false;
    if (marked)
      return amount !== undefined || !label.short || gapAt(tokens, start) >= CELL || this.#sameLine(start);
    if (amount) return this.#standsAlone(head);
    const afterValue =
      this.#follows(start) ||
      tokens[start - 1]?.type === "number" ||
      [",", ";", ".", ")"].includes(keyAt(tokens, start - 1));
    const afterArmor = this.#open?.label.is === "armor" && label.is === "weapon";
    const placed = gapAt(tokens, start) >= CELL || afterValue || afterArmor;
    if (!placed || midSentence(tokens, start) || (this.#inRemark && gapAt(tokens, start) < LINE))
      return false;
    if (label.is === "weapon") return startsWeapon(tokens, value, false);
    // "Health 8.5" has no rating, and its refusal should say why.
    if (label.is === "ability")
      return label.key === "health" && !label.short && /^\d/.test(keyAt(tokens, value));
    return label.is === "armor" && this.fields.length > 0 && this.#describesArmor(value);
  }

  #describesArmor(start: number): boolean {
    for (let at = start; at < start + 8 && (at === start || gapAt(this.tokens, at) < CELL); at++) {
      if (isProse(this.tokens[at]) || headAt(this.tokens, at)?.amount) break;
      const key = keyAt(this.tokens, at);
      if (NONE.has(key) || HALF.has(key) || AGAINST.has(key) || amountAt(this.tokens, at)) return true;
    }
    return false;
  }

  /** "Armor: Shooting 2", "Armor: wax gives it Armour 1" and "Weapon: iron arm +1" each hold one field. */
  #belongsToValue({ label, start, value, marked, amount }: Head): boolean {
    const open = this.#open;
    if (!open || !hasText(open)) return false;
    const ofKind = label.is === "ability" && isCombat(label.key);
    if (marked && !(ofKind && open.label.is === "armor")) return false;
    if (open.label.is === "weapon") {
      const weaponName = label.is === "armor" && label.short && !open.label.short && amount?.signed;
      const unarmed = keyAt(this.tokens, start) === "unarmed" && amount?.signed;
      return (
        Boolean(weaponName || unarmed) ||
        (label.is === "weapon" && start === open.value && this.#sameLine(start))
      );
    }
    if (label.is === "armor") return !open.amount && start - open.value < 30 && this.#paragraph <= open.value;
    if (value > start + 1 + Number(marked)) return false;
    const [key, gap] = [keyAt(this.tokens, start), gapAt(this.tokens, start)];
    if (label.is === "weapon") return key === "damage" && !amount?.signed && gap < CELL;
    const first = labelAt(this.tokens, open.value)?.label;
    const byKind = key === "melee" || (first?.is === "ability" && isCombat(first.key));
    const wrapped = gap === LINE && keyAt(this.tokens, start - 1) === ",";
    const against = !marked && AGAINST.has(keyAt(this.tokens, start - 1));
    return ofKind && (against || (byKind && (wrapped || gap < (marked ? CELL : LINE))));
  }

  /** Whether a label and number with no colon, such as "Health 8", stand outside any sentence. */
  #standsAlone(head: Head): boolean {
    const { tokens } = this;
    const { start, end, label } = head;
    if (TEST_WORDS.has(keyAt(tokens, end)) && gapAt(tokens, end) < CELL) return false;
    const startsLine = gapAt(tokens, start) >= CELL;
    // "H 2" or "Al 3" may open a sentence, so it counts only where nothing runs on from it.
    const doubtful = label.short === true && !hasText(head) && !endsCleanly(tokens, end);
    if (this.#follows(start) && !(startsLine && doubtful)) return true;
    const run = runAt(tokens, start);
    if (run.length > 2 && run.health) return true;
    const inRemark = this.#inRemark && this.#paragraph <= this.#remarkStart;
    if (inRemark || midSentence(tokens, start)) {
      if (startsLine) return run.length > 1 || gapAt(tokens, end) >= CELL;
      return run.length > 1 && keyAt(tokens, start - 1) === ".";
    }
    if (startsLine) return !doubtful;
    if (run.length > 1) return true;
    const open = this.#open;
    const near =
      open &&
      (this.#sameLine(start) || (this.#paragraph <= open.value && start - open.value < 30 && hasText(open)));
    if (near) return endsCleanly(tokens, end) || !(label.short ?? isProse(tokens[end]));
    const before = keyAt(tokens, start - 1);
    return (
      run.health &&
      (gapAt(tokens, end) >= LINE || [":", "-", "("].includes(before)) &&
      endsCleanly(tokens, end)
    );
  }
}

export function findFields(tokens: Token[]): Field[] {
  return new Scanner(tokens).fields;
}
