import { cp, mkdtemp, readdir, readFile, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";

const packCache = new Map();

async function readJson(file) {
  return JSON.parse(await readFile(file, "utf8"));
}

/** Opening a LevelDB rewrites its files, so the pack is read from a copy. */
async function extract(folder) {
  const { extractPack } = await import("@foundryvtt/foundryvtt-cli");
  const scratch = await mkdtemp(path.join(tmpdir(), "stand-in-pack-"));
  const documents = [];
  const collect = (entry) => {
    documents.push(entry);
    return false;
  };
  try {
    await cp(folder, path.join(scratch, "pack"), { recursive: true });
    await extractPack(path.join(scratch, "pack"), path.join(scratch, "out"), { transformEntry: collect });
    return documents;
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

async function readPack(folder) {
  const files = await readdir(folder);
  const times = await Promise.all(files.map(async (file) => (await stat(path.join(folder, file))).mtimeMs));
  const stamp = times.join();
  if (packCache.get(folder)?.stamp !== stamp)
    packCache.set(folder, { stamp, documents: await extract(folder) });
  return packCache.get(folder).documents;
}

/** Reads a built system as Foundry finds it: through its manifest. */
export async function readSystem(systemDir) {
  const manifest = await readJson(path.join(systemDir, "system.json")).catch((cause) => {
    throw new Error(`${systemDir} holds no readable system.json. Build the system first.`, { cause });
  });
  const packs = await Promise.all(
    (manifest.packs ?? []).map(async (pack) => [pack.name, await readPack(path.join(systemDir, pack.path))]),
  );
  return { manifest, packs: Object.fromEntries(packs) };
}
