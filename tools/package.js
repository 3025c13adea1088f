import { existsSync, mkdtempSync, rmSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { buildSystem } from "./lib/build-system.js";
import { UserError, runCommand, userPath } from "./lib/command.js";
import { ROOT } from "./lib/project.js";
import { ZIP_NAME, releaseUrls, writeRelease } from "./lib/release.js";

const usage = `Usage: npm run package -- [--base-url URL] [--out DIR]

Builds the system and writes gumshoe-casefile.zip and system.json.

  --base-url URL   where both files will be served, so that Foundry can install by manifest URL
  --out DIR        where to write them, by default release/`;

await runCommand(
  { usage, options: { "base-url": { type: "string" }, out: { type: "string" } } },
  async (flags) => {
    const urls = flags["base-url"] ? releaseUrls(flags["base-url"]) : undefined;
    const out = flags.out ? userPath(flags.out) : path.join(ROOT, "release");
    if (flags.out && existsSync(path.join(out, "system.json")) && !existsSync(path.join(out, ZIP_NAME))) {
      throw new UserError(`${out} holds a system.json that is not a release's. Name another folder.`);
    }
    const built = mkdtempSync(path.join(os.tmpdir(), "casefile-release-"));
    try {
      for (const file of writeRelease(await buildSystem(built), out, urls)) console.log(`Wrote ${file}`);
    } finally {
      rmSync(built, { recursive: true, force: true });
    }
    if (urls) console.log(`Serve both, and give Foundry the manifest URL ${urls.manifest}`);
  },
);
