import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

/** The source documents under `packs/<name>/`, by pack name, as the server takes them. */
export function readPacks(root, manifest) {
  const read = (folder) =>
    (existsSync(folder) ? readdirSync(folder, { recursive: true }) : [])
      .filter((file) => file.endsWith(".json"))
      .sort()
      .map((file) => readJson(join(folder, file)));
  return Object.fromEntries(
    (manifest.packs ?? []).map(({ name }) => [name, read(join(root, "packs", name))]),
  );
}
