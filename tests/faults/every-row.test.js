import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const ROWS = 38;
const TESTS = fileURLToPath(new URL("..", import.meta.url));

test(`each of the ${ROWS} kinds of table fault has a test named for its row`, () => {
  const files = readdirSync(TESTS, { recursive: true }).filter((file) => /\.(test|spec)\.js$/.test(file));
  const text = files.map((file) => readFileSync(path.join(TESTS, file), "utf8")).join("\n");
  const named = [...text.matchAll(/\(\s*["'`]rows? ([\d, and]+):/gi)].flatMap(([, rows]) =>
    rows.match(/\d+/g),
  );
  const rows = Array.from({ length: ROWS }, (_, index) => String(index + 1));
  expect(rows.filter((row) => !named.includes(row))).toEqual([]);
});
