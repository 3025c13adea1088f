import { gapAt, GLUED, keyAt, type Token, wordSet } from "./tokens";

/** Words that make a phrase a sentence rather than a name. */
const PROSE = wordSet(`
  it its it's it’s he she they them their his her you your this these those is are was were be has have had can cannot
  may must will would does do gets get gains gain gives give takes take makes make loses lose adds add uses use deals
  inflicts causes when while if unless until after before because then than that which who each per also only but not
  see plus another instead otherwise`);

/** Words that a sentence cannot end on, so that what follows belongs to it. */
const LEADING = wordSet(`
  a an the to of at in on by for from with without as and or vs versus against below above under over into any all
  except roll rolls test spend spends`);

export function isProse(token: Token | undefined): boolean {
  return PROSE.has(token?.key ?? "");
}

export function isLeading(token: Token | undefined): boolean {
  return LEADING.has(token?.key ?? "");
}

/** Whether the words before a position run on into it. */
export function midSentence(tokens: Token[], at: number): boolean {
  const abbreviated = keyAt(tokens, at - 1) === "." && keyAt(tokens, at - 2) === "vs";
  return abbreviated || isLeading(tokens[at - 1]) || isProse(tokens[at - 1]);
}

const ABBREVIATIONS = wordSet("cal mk mod no st");

export function endsSentence(tokens: Token[], at: number): boolean {
  if (keyAt(tokens, at) !== "." || gapAt(tokens, at + 1) === GLUED) return false;
  const before = keyAt(tokens, at - 1);
  return before.length !== 1 && !ABBREVIATIONS.has(before);
}

export const NONE = wordSet("none no nil nothing unarmored unarmoured");

/** Headings of columns that say nothing about the foe. */
export const FURNITURE = wordSet(`
  stat stats statistic statistics ability abilities attribute attributes trait traits skill skills field label value
  values rating ratings score pool max current notes note remarks modifier modifiers`);
