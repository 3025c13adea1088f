import { readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { figure } from "./figure.js";

/** Every script and style sheet that the GM's browser fetches from the system before the game is idle. */
export async function startUpSize(table, systemDir) {
  const page = await table.join("GM");
  await page.waitForLoadState("networkidle");
  const urls = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const files = new Set(urls.flatMap((url) => url.match(/\/systems\/[^/]+\/(.+\.(?:js|css))$/)?.[1] ?? []));
  await table.leave(page);
  for (const kind of [".js", ".css"]) {
    if (![...files].some((file) => file.endsWith(kind)))
      throw new Error(`The page loaded no ${kind} of the system's.`);
  }
  const bytes = [...files].reduce(
    (sum, file) => sum + gzipSync(readFileSync(path.join(systemDir, file))).length,
    0,
  );
  return [figure("JS and CSS loaded at start-up, gzipped", bytes, "bytes", 55_000)];
}
