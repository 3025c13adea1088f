import { lstatSync, readdirSync, renameSync, statSync, symlinkSync } from "node:fs";
import path from "node:path";
import { describe, expect, test, vi } from "vitest";
import { installSystem, refreshSystem } from "../../tools/lib/install-system.js";
import { INSTALLED, filesIn, folderWith } from "./support.js";

vi.mock("node:fs", async (original) => {
  const fs = await original();
  return { ...fs, renameSync: vi.fn(fs.renameSync) };
});

const BUILD = { "casefile.js": "new", "packs/armor/CURRENT": "new", "system.json": '{"version":"2.0.0"}' };
const OLD = { "casefile.js": "old", "packs/armor/CURRENT": "old", "retired/file.js": "old" };
const OTHERS = {
  "Config/options.json": "{}",
  "Data/systems/other/system.json": "{}",
  "Data/worlds/w/world.json": "{}",
};

const installed = (files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${INSTALLED}/${name}`, text]));
const link = (to, from) => symlinkSync(to, from, "junction");
const built = folderWith(BUILD);

describe("installing", () => {
  test("makes the systems folder if Foundry has not yet", async () => {
    const data = folderWith({ "Data/": "" });
    expect(await installSystem(built, data)).toContain(`2.0.0 in ${path.join(data, INSTALLED)}`);
    expect(filesIn(data)).toEqual(installed(BUILD));
  });

  test("replaces an older copy whole, and touches nothing else", async () => {
    const data = folderWith({ ...OTHERS, ...installed(OLD) });
    await installSystem(built, data);
    expect(filesIn(data)).toEqual({ ...OTHERS, ...installed(BUILD) });
    expect(readdirSync(path.join(data, "Data/systems")).sort()).toEqual(["gumshoe-casefile", "other"]);
  });

  test.each([
    ["moving the old copy aside", 0],
    ["moving the new one in", 1],
  ])("keeps the older copy when %s fails", async (_step, successes) => {
    const { renameSync: realRename } = await vi.importActual("node:fs");
    if (successes) renameSync.mockImplementationOnce(realRename);
    renameSync.mockImplementationOnce(() => {
      throw new Error("EBUSY: resource busy or locked");
    });
    const data = folderWith(installed(OLD));
    await expect(installSystem(built, data)).rejects.toThrow(/EBUSY.*\nAny older copy is kept/);
    expect(filesIn(data)).toEqual(installed(OLD));
  });

  test("keeps the older copy when copying fails", async () => {
    const broken = folderWith(BUILD);
    link(path.join(broken, "nowhere"), path.join(broken, "unreadable"));
    const data = folderWith(installed(OLD));
    await expect(installSystem(broken, data)).rejects.toThrow("Could not install");
    expect(filesIn(data)).toEqual(installed(OLD));
  });

  test("replaces a link, and spares what it pointed to", async () => {
    const [data, elsewhere] = [folderWith({ "Data/systems/": "" }), folderWith(OLD)];
    link(elsewhere, path.join(data, INSTALLED));
    await installSystem(built, data);
    expect(lstatSync(path.join(data, INSTALLED)).isDirectory()).toBe(true);
    expect(filesIn(data)).toEqual(installed(BUILD));
    expect(filesIn(elsewhere)).toEqual(OLD);
  });

  test("spares what a link inside the older copy pointed to", async () => {
    const [data, art] = [folderWith(installed(OLD)), folderWith({ "map.webp": "mine" })];
    link(art, path.join(data, INSTALLED, "art"));
    await installSystem(built, data);
    expect(filesIn(art)).toEqual({ "map.webp": "mine" });
  });

  test("follows a systems folder that is a link to another disk", async () => {
    const [data, systems] = [folderWith({ "Data/": "" }), folderWith()];
    link(systems, path.join(data, "Data/systems"));
    await installSystem(built, data);
    expect(filesIn(path.join(systems, "gumshoe-casefile"))).toEqual(BUILD);
  });

  test.each([
    ["a clone of the project", installed({ ".git/HEAD": "main" }), "holds the project's source"],
    ["a download of the source", installed({ "src/main.ts": "" }), "holds the project's source"],
    ["a file", { [INSTALLED]: "notes" }, "is a file"],
  ])("will not delete %s", async (_what, files, reason) => {
    const data = folderWith(files);
    await expect(installSystem(built, data)).rejects.toThrow(reason);
    await expect(refreshSystem(built, data)).rejects.toThrow(reason);
    expect(filesIn(data)).toEqual(files);
  });

  test("says so when nothing is built", async () => {
    await expect(installSystem(folderWith(), folderWith({ "Data/": "" }))).rejects.toThrow(
      "holds no built system",
    );
  });
});

describe("refreshing under a running Foundry", () => {
  test("brings all but the compendia up to date", async () => {
    const data = folderWith(installed(OLD));
    const database = path.join(data, INSTALLED, "packs/armor/CURRENT");
    const before = statSync(database).ino;
    await refreshSystem(built, data);
    expect(filesIn(data)).toEqual(installed({ ...BUILD, "packs/armor/CURRENT": "old" }));
    expect(statSync(database).ino).toBe(before);
  });

  test("installs everything where there is no copy", async () => {
    const data = folderWith({ "Data/": "" });
    await refreshSystem(built, data);
    expect(filesIn(data)).toEqual(installed(BUILD));
  });
});
