import { execSync, spawnSync } from "node:child_process";
import { cpSync } from "node:fs";
import path from "node:path";
import { beforeAll, expect, test } from "vitest";
import { buildSystem } from "../../tools/lib/build-system.js";
import { ROOT, readJson } from "../../tools/lib/project.js";
import { INSTALLED, filesIn, folderWith } from "./support.js";

const project = readJson(path.join(ROOT, "package.json"));
const user = folderWith({ "package.json": {} });
let built;

// Packs a copy whose dist/ is already built, and installs the tarball far from any node_modules.
beforeAll(async () => {
  const copy = folderWith({ "package.json": { ...project, scripts: {} } });
  for (const name of ["tools", ".gitignore"])
    cpSync(path.join(ROOT, name), path.join(copy, name), { recursive: true });
  built = await buildSystem(path.join(copy, "dist"));
  const tarball = execSync("npm pack --silent", { cwd: copy, encoding: "utf8" }).trim();
  execSync(`npm install --offline --no-audit --silent "${path.join(copy, tarball)}"`, { cwd: user });
});

const bin = (args) =>
  spawnSync(`npx --no --offline --loglevel=error -- gumshoe-casefile ${args}`, {
    cwd: user,
    shell: true,
    encoding: "utf8",
  });

test("the package needs no dependency to run, and builds itself when installed from git", () => {
  expect(project.dependencies).toBeUndefined();
  expect(project.scripts.prepare).toBe(project.scripts.build);
});

test("from the tarball, it installs exactly what was built", () => {
  const data = folderWith({ [`${INSTALLED}/stale.js`]: "old" });
  expect(bin(`--data "${path.relative(user, data)}"`)).toMatchObject({ status: 0, stderr: "" });
  expect(filesIn(path.join(data, INSTALLED))).toEqual(filesIn(built));
});

test("it explains a wrong folder without a stack, and writes nothing", () => {
  const data = folderWith({ "Data/systems/": "" });
  const { status, stderr } = bin(`--data "${path.join(data, "Data")}"`);
  expect(status).toBe(1);
  expect(stderr).toContain(`--data "${data}"`);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(filesIn(data)).toEqual({});
});
