import { type Label, labelAt, labelFilling } from "./labels";
import { type Line, plainLine } from "./lines";
import { tokenise, wordSet } from "./tokens";

const WIDEST = 600;
const DIVIDERS = ["|", "\t", ";", ",", "  "];

/** Headings of columns that say nothing about the foe. */
export const FURNITURE = wordSet(`
  stat stats statistic statistics ability abilities attribute attributes trait traits skill skills field label value
  values rating ratings score pool max current notes note modifier modifiers`);

const isNumber = (cell: string): boolean => /^[-+–−]?\d{1,3}(?:$|[ /(])/.test(cell);

/** The label that fills a cell, if it is one that takes a figure. */
function labelOf(cell: string): Label | undefined {
  const label = labelFilling(cell);
  return label?.is === "note" || label?.is === "list" ? undefined : label;
}

function cellsOf(text: string, divider: string): string[] {
  const cells: string[] = [];
  let quoted = false;
  for (const part of (divider === "|" ? text.trim().replace(/^\||\|$/g, "") : text).split(divider)) {
    cells.push(quoted ? cells.pop() + divider + part : part);
    if (",;".includes(divider) && part.split('"').length % 2 === 0) quoted = !quoted;
  }
  const clean = cells.map((cell) => cell.trim().replace(/^"|"$/g, ""));
  return divider === "  " ? clean.filter(Boolean) : clean;
}

/** Headings with only a space between them, as a PDF gives them: "Name Health Hit Threshold". */
function spacedHeadings(text: string): string[] {
  const words = text.trim().split(" ");
  if (words.length < 2 || !(labelOf(words.slice(-1).join("")) ?? labelOf(words.slice(-2).join(""))))
    return [];
  const tokens = tokenise([plainLine(text)]);
  const headings: string[] = [];
  for (let at = 0; at < tokens.length;) {
    const end = labelAt(tokens, at)?.end ?? at + 1;
    headings.push(
      tokens
        .slice(at, end)
        .map((token) => token.text)
        .join(" "),
    );
    at = end;
  }
  return headings.slice(1).every(labelOf) ? headings : [];
}

function spacedRow(text: string, headings: string[]): string[] {
  const words = text.trim().split(/ +/);
  const count = headings.filter(labelOf).length;
  const values = words.splice(-count);
  return values.length === count && values.every(isNumber) ? [words.join(" "), ...values] : [];
}

function statement(heading: string, cell: string): Line[] {
  return /[\p{L}\d]/u.test(cell) ? [plainLine(heading ? `${heading.replace(/:$/, "")}: ${cell}` : cell)] : [];
}

function foe(name: string, statements: Line[], raw: string): Line[] {
  const [first, ...rest] = [...(name ? [{ ...plainLine(name), heading: 2 }] : []), ...statements];
  return first ? [plainLine(""), { ...first, raw }, ...rest] : [];
}

/** The rows under a header, and the index of the line after them. */
function rowsFrom(
  lines: Line[],
  start: number,
  split: (text: string) => string[] | false,
): [[string[], string][], number] {
  const rows: [string[], string][] = [];
  let end = start;
  for (let at = start; at < lines.length && at < end + 4; at++) {
    const { text = "", raw = "" } = lines[at] ?? {};
    if (!text) continue;
    const cells = text.length < WIDEST && split(text);
    if (!cells) break;
    rows.push([cells, raw]);
    end = at + 1;
  }
  return [rows, end];
}

type Table = [Line[], number] | undefined;

/** Labels across the top, and a foe to each row. */
function foesInRows(lines: Line[], at: number, { text, raw }: Line, divider?: string): Table {
  let headings = divider ? cellsOf(text, divider) : spacedHeadings(text);
  const labels = headings.map(labelOf).filter((label) => label !== undefined);
  if (labels.length < 2 || labels.every(({ is }) => is === "weapon")) return undefined;
  // Wrapped text has commas and semicolons too, so those divide columns only under a heading for Health.
  const hasHealth = labels.some((label) => label.is === "ability" && label.key === "health");
  if (divider && ",;".includes(divider) && (!hasHealth || text.includes(":"))) return undefined;
  const split = (row: string): string[] => (divider ? cellsOf(row, divider) : spacedRow(row, headings));
  const [rows, end] = rowsFrom(lines, at + 1, (row) => {
    const cells = split(row);
    return cells.length > 1 && cells.some(isNumber) && !labelOf(cells[0] ?? "") && cells;
  });
  const [first = []] = rows[0] ?? [];
  const unheaded = first.length > headings.length && !isNumber(first[0] ?? "");
  if (labelOf(headings[0] ?? "") && (!divider || unheaded)) headings = ["", ...headings];
  const named = headings.findIndex((heading) => /^name$/i.test(heading));
  const nameColumn = named < 0 && !labelOf(headings[0] ?? "") ? 0 : named;
  const restated = rows.flatMap(([cells, row]) => {
    // With spaces for dividers, a short row cannot say which of its cells is empty.
    if (divider === "  " && cells.length !== headings.length)
      return foe("", [plainLine(cells.join(" "))], row);
    const statements = cells.flatMap((cell, column) =>
      column === nameColumn ? [] : statement(headings[column] ?? "", cell),
    );
    return foe(cells[nameColumn] ?? "", statements, `${raw}\n${row}`);
  });
  return rows.length ? [restated, end] : undefined;
}

/** Names across the top, and a foe to each column. */
function foesInColumns(lines: Line[], at: number, { text, raw }: Line, divider: string): Table {
  const names = cellsOf(text, divider).slice(1);
  const isName = (cell: string): boolean =>
    /^\p{L}/u.test(cell) && !labelOf(cell) && !FURNITURE.has(cell.toLowerCase());
  if (
    names.length < 2 ||
    !names.every(isName) ||
    !labelOf(cellsOf(lines.slice(at + 1, at + 5).find((line) => line.text)?.text ?? "", divider)[0] ?? "")
  )
    return undefined;
  let count = 0;
  const [rows, end] = rowsFrom(lines, at + 1, (row) => {
    const cells = cellsOf(row, divider);
    return count++ < 60 && cells.length === names.length + 1 && !cells.slice(1).some(labelOf) && cells;
  });
  if (!rows.some(([cells]) => cells.slice(1).every(isNumber))) return undefined;
  const whole = [raw, ...rows.map(([, row]) => row)].join("\n");
  const column = (index: number): Line[] =>
    rows.flatMap(([cells]) => statement(cells[0] ?? "", cells[index + 1] ?? ""));
  return [names.flatMap((name, index) => foe(name, column(index), whole)), end];
}

/** A table that lost its shape: every label on a line of its own, and then every value. */
function labelsThenValues(lines: Line[], at: number): Table {
  let count = 0;
  const [labels, middle] = rowsFrom(
    lines,
    at,
    (text) => count++ < 20 && labelOf(text) !== undefined && [text],
  );
  if (labels.length < 2) return undefined;
  count = 0;
  const [values, end] = rowsFrom(
    lines,
    middle,
    (text) => count++ < labels.length && isNumber(text) && [text],
  );
  if (values.length < labels.length) return undefined;
  const pairs = labels.flatMap(([[label = ""]], index) => statement(label, values[index]?.[0][0] ?? ""));
  return [foe("", pairs, [...labels, ...values].map(([, raw]) => raw).join("\n")).slice(1), end];
}

/** A spreadsheet's "Health,8". */
function spreadsheetRow(line: Line, at: number): Table {
  const divider = /^"?[\p{L} /-]{1,40}"?([,;])(?! )/u.exec(line.text)?.[1];
  const cells = divider ? cellsOf(line.text, divider) : [];
  return labelOf(cells[0] ?? "") || /^name$/i.test(cells[0] ?? "")
    ? [[{ ...line, text: cells.join("\t") }], at + 1]
    : undefined;
}

function tableAt(lines: Line[], at: number, line: Line): Table {
  if (!line.text || line.text.length > WIDEST) return undefined;
  const divider = DIVIDERS.find((candidate) => line.text.trim().includes(candidate));
  const inColumns = divider ? foesInColumns(lines, at, line, divider) : undefined;
  if (inColumns ?? /\d/.test(line.text)) return inColumns ?? spreadsheetRow(line, at);
  return foesInRows(lines, at, line, divider) ?? labelsThenValues(lines, at) ?? spreadsheetRow(line, at);
}

/** Restates each table whose labels stand apart from their values as one "Label: value" a line. */
export function unfoldTables(lines: Line[]): Line[] {
  const unfolded: Line[][] = [];
  let next = 0;
  lines.forEach((line, at) => {
    if (at < next) return;
    const [restated, end] = tableAt(lines, at, line) ?? [[line], at + 1];
    unfolded.push(restated);
    next = end;
  });
  return unfolded.flat();
}
