import { cellsOf, isNumber, labelOf, spacedHeadings, spacedRow, underHeadings } from "./cells";
import { type Line, plainLine } from "./lines";
import { FURNITURE } from "./words";

const WIDEST = 600;
const DIVIDERS = ["|", "\t", ";", ",", "  "];

/** A row or column that a spreadsheet works out from the others. */
const SUMMARY = /^(?:(?:grand |sub[- ]?)?totals?|sum|average|avg|mean)\W{0,2}$/i;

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
  const restated = rows.flatMap(([cells, row]) => {
    const pairs = underHeadings(headings, cells, divider);
    if (!pairs.length || SUMMARY.test(cells.find(Boolean) ?? ""))
      return foe("", [plainLine(`Note: ${cells.join(" ")}`)], row);
    const name =
      pairs.find(([heading]) => /^name$/i.test(heading)) ??
      (labelOf(headings[0] ?? "") ? undefined : pairs[0]);
    const statements = pairs.flatMap((pair) => (pair === name ? [] : statement(...pair)));
    return foe(name?.[1] ?? "", statements, `${raw}\n${row}`);
  });
  return rows.length ? [restated, end] : undefined;
}

/** Names across the top, and a foe to each column. */
function foesInColumns(lines: Line[], at: number, { text, raw }: Line, divider: string): Table {
  const names = cellsOf(text, divider).slice(1);
  const isName = (cell: string): boolean =>
    /^\p{L}/u.test(cell) && !labelOf(cell) && !FURNITURE.has(cell.toLowerCase());
  if (names.length < 2 || !names.every(isName)) return undefined;
  const below = lines.slice(at + 1, at + 5).find((line) => line.text)?.text ?? "";
  if (!labelOf(cellsOf(below.slice(0, WIDEST), divider)[0] ?? "")) return undefined;
  let count = 0;
  const [rows, end] = rowsFrom(lines, at + 1, (row) => {
    const cells = cellsOf(row, divider);
    return count++ < 60 && cells.length === names.length + 1 && !cells.slice(1).some(labelOf) && cells;
  });
  if (!rows.some(([cells]) => cells.slice(1).every(isNumber))) return undefined;
  const whole = [raw, ...rows.map(([, row]) => row)].join("\n");
  const column = (index: number): Line[] =>
    rows.flatMap(([cells]) => statement(cells[0] ?? "", cells[index + 1] ?? ""));
  return [names.flatMap((name, index) => (SUMMARY.test(name) ? [] : foe(name, column(index), whole))), end];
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

/** A spreadsheet's "Health,8", or a row with every cell in quotes. */
function spreadsheetRow(lines: Line[], at: number, line: Line, divider = ","): Table {
  if (!line.text.includes(divider) || !(",;".includes(divider) || line.text.startsWith('"')))
    return undefined;
  const cells = cellsOf(line.text, divider).filter(Boolean);
  const [label = "", value = ""] = cells;
  // After "2 vs", "Shooting, 1" is wrapped armor.
  const above = lines[at - 1]?.text ?? "";
  const tight = !line.text.includes(`${divider} `) && (labelOf(label) ?? /^name$/i.test(label));
  const row =
    tight ||
    (labelOf(label) &&
      /^[-+–−]?\d{1,3}$/.test(value) &&
      !/\b(?:vs\.?|versus|against|from|and)$/i.test(above.slice(-10))) ||
    line.text.includes(`"${divider}"`);
  return row ? [[{ ...line, text: cells.join("\t") }], at + 1] : undefined;
}

function tableAt(lines: Line[], at: number, line: Line): Table {
  if (!line.text || line.text.length > WIDEST) return undefined;
  const divider = DIVIDERS.find((candidate) => line.text.trim().includes(candidate));
  const inColumns = divider ? foesInColumns(lines, at, line, divider) : undefined;
  if (inColumns ?? /\d/.test(line.text)) return inColumns ?? spreadsheetRow(lines, at, line, divider);
  return (
    foesInRows(lines, at, line, divider) ??
    labelsThenValues(lines, at) ??
    spreadsheetRow(lines, at, line, divider)
  );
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
