import { fileURLToPath } from "node:url";
import { bundle } from "../stand-in/node/bundle.js";
import { figure } from "./figure.js";

const BLOCKS = 500;

/** A cold run, as a GM's first import is. */
export async function importSpeed() {
  const exports = {};
  const code = await bundle(
    fileURLToPath(new URL("../../src/importers/many-blocks.fixture.ts", import.meta.url)),
  );
  new Function("exports", code)(exports);
  const start = performance.now();
  const reading = exports.readManyBlocks(BLOCKS);
  const elapsed = performance.now() - start;
  if (reading.drafts.length !== BLOCKS) throw new Error("Not every stat block was read.");
  return [figure(`Parsing ${BLOCKS} stat blocks`, elapsed, "ms", 1000)];
}
