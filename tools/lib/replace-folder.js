import { existsSync, lstatSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import path from "node:path";

/**
 * Fills a new folder beside `target` and then swaps it in, so that `target` is always whole: if anything
 * fails, it stays as it was. A link at `target` is itself replaced, and what it points to is left alone.
 * @param {string} target
 * @param {(fresh: string) => unknown} fill
 * @returns {Promise<void>}
 */
export async function replaceFolder(target, fill) {
  const parent = path.dirname(target);
  mkdirSync(parent, { recursive: true });
  // A sibling is on the same disk, which renaming needs. Its copies lie a level deeper than Foundry looks.
  const scratch = mkdtempSync(path.join(parent, `.${path.basename(target)}-swap-`));
  const fresh = path.join(scratch, "new");
  const old = path.join(scratch, "old");
  try {
    mkdirSync(fresh);
    await fill(fresh);
    const hadOld = lstatSync(target, { throwIfNoEntry: false }) !== undefined;
    if (hadOld) renameSync(target, old);
    try {
      renameSync(fresh, target);
    } catch (error) {
      if (hadOld) renameSync(old, target);
      throw error;
    }
  } finally {
    const holdsOnlyCopy = existsSync(old) && !existsSync(target);
    if (holdsOnlyCopy) console.warn(`What was in ${target} is now in ${old}.`);
    else discard(scratch);
  }
}

/**
 * Failing to tidy up must not hide how the swap itself went.
 * @param {string} folder
 */
function discard(folder) {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  } catch (error) {
    console.warn(
      `Could not remove ${folder}, which is safe to delete: ${/** @type {Error} */ (error).message}`,
    );
  }
}
