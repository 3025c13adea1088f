import path from "node:path";
import { describe, expect, test } from "vitest";
import { checkDataFolder, findDataFolder } from "../../tools/lib/data-folder.js";
import { folderWith } from "./support.js";

const MAC = "Library/Application Support/FoundryVTT";
const onMac = (files) => findDataFolder({ platform: "darwin", home: folderWith(files), env: {} });

describe("finding Foundry's data folder", () => {
  test.each([
    ["linux", ".local/share/FoundryVTT"],
    ["linux", "FoundryVTT"],
    ["darwin", MAC],
    ["win32", "AppData/Local/FoundryVTT"],
  ])("on %s it looks in ~/%s", (platform, place) => {
    const home = folderWith({ [`${place}/Data/`]: "" });
    expect(findDataFolder({ platform, home, env: {} })).toBe(path.join(home, place));
  });

  test.each([
    ["linux", "XDG_DATA_HOME"],
    ["win32", "LOCALAPPDATA"],
  ])("on %s it follows %s", (platform, variable) => {
    const parent = folderWith({ "FoundryVTT/Data/": "" });
    const found = findDataFolder({ platform, home: folderWith(), env: { [variable]: parent } });
    expect(found).toBe(path.join(parent, "FoundryVTT"));
  });

  test("finds nothing where Foundry has never run", () => {
    expect(onMac({})).toBeNull();
  });

  test("prefers the options' dataPath to the Data folder left behind", () => {
    const dataPath = folderWith({ "Data/": "" });
    expect(onMac({ [`${MAC}/Data/`]: "", [`${MAC}/Config/options.json`]: { dataPath } })).toBe(dataPath);
  });

  test("stays in the usual place when the options give no dataPath", () => {
    const found = onMac({ [`${MAC}/Data/`]: "", [`${MAC}/Config/options.json`]: '\uFEFF{"dataPath":null}' });
    expect(found).toMatch(/FoundryVTT$/);
  });

  test("names the options when their dataPath is gone, or they are broken", () => {
    const gone = { dataPath: path.join(folderWith(), "unplugged") };
    expect(() => onMac({ [`${MAC}/Data/`]: "", [`${MAC}/Config/options.json`]: gone })).toThrow(
      /options\.json gives the data path, but .*unplugged does not exist/,
    );
    expect(() => onMac({ [`${MAC}/Config/options.json`]: "{" })).toThrow(/options\.json is not valid JSON/);
  });
});

describe("a wrong folder", () => {
  const foundry = folderWith({ "Data/systems/": "", "Config/options.json": {} });

  test.each([
    ["Data", "is Foundry's Data folder itself"],
    ["Data/systems", "is inside Foundry's Data folder"],
    ["Config", "is Foundry's Config folder itself"],
  ])("%s is answered with the right one", (inner, reason) => {
    expect(() => checkDataFolder(path.join(foundry, inner))).toThrow(
      `${reason}. Name the folder that holds it:\n  --data "${foundry}"`,
    );
  });

  test.each([
    ["does not exist", path.join(foundry, "typo")],
    ["is a file", path.join(foundry, "Config/options.json")],
    ["has no Data folder", folderWith()],
    ["has no Data folder", folderWith({ "data/": "" })],
    ["has no Data folder", folderWith({ Data: "a file" })],
    ["holds a program", folderWith({ "resources/app/": "" })],
  ])("is explained: %s", (reason, folder) => {
    expect(() => checkDataFolder(folder)).toThrow(`${folder} ${reason}`);
  });
});
