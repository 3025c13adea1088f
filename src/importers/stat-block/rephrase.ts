import { labelFilling } from "./labels";

/** Some PDFs put a space after a ligature: "Rifl e", "fi st". */
const SPLIT_LIGATURE = / (?<=f[il] )(?<!(?:[Ss]ci-?|[Ww]i-?|[Ss]u)fi )(?=[a-z])/g;

/** "Alertness/Stealth: +1/−2", or one value for both. */
const SHARED_LABEL =
  /(alertness|awareness|stealth) ?(?:\/|&|and) ?(alertness|awareness|stealth)(?: modifiers?)?:? ?([-+–−]?\d{1,2})(?: ?\/ ?([-+–−]?\d{1,2}))?/gi;

/** A whole line such as "7 Health, 6 Athletics". One such pair could be the end of a wrapped list. */
const RATINGS_FIRST =
  /^([^:\d]{1,60}: ?)?((?:\d{1,3} [a-z][a-z -]{0,30}[,;] ?){1,30}\d{1,3} [a-z][a-z -]{0,30})[.,]?$/i;

function labelsFirst(whole: string, opening: string | undefined, list: string): string {
  const pairs = list.split(/[,;] ?/).map((pair) => pair.split(/(?<=\d) /));
  if (pairs.filter(([, name = ""]) => labelFilling(name)?.is === "ability").length < 2) return whole;
  return (opening ?? "") + pairs.map(([rating, name]) => `${name} ${rating}`).join(", ");
}

/** Restates a line so that each label is whole, and stands before a value of its own. */
export function rephrase(text: string): string {
  return text
    .replace(SPLIT_LIGATURE, "")
    .replace(/(weapon|attack)\(s\)/gi, "$1")
    .replace(
      SHARED_LABEL,
      (_, first: string, second: string, value: string, other?: string) =>
        `${first} Modifier: ${value}, ${second} Modifier: ${other ?? value}`,
    )
    .replace(RATINGS_FIRST, labelsFirst);
}
