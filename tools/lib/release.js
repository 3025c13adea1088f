import { mkdirSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { zipSync } from "fflate";
import { UserError } from "./command.js";
import { SYSTEM_ID, readManifest } from "./project.js";

export const ZIP_NAME = `${SYSTEM_ID}.zip`;

/**
 * The manifest's two addresses, for a release whose files will be served from `baseUrl`.
 * @param {string} baseUrl
 * @returns {{ manifest: string, download: string }}
 */
export function releaseUrls(baseUrl) {
  const url = URL.canParse(baseUrl) ? new URL(baseUrl) : null;
  if (!url || !/^https?:$/.test(url.protocol) || url.search || url.hash || url.username || url.password) {
    throw new UserError(
      "--base-url takes the http or https address of a folder, with no query and no password.",
    );
  }
  const folder = url.origin + url.pathname.replace(/\/+$/, "");
  return { manifest: `${folder}/system.json`, download: `${folder}/${ZIP_NAME}` };
}

/**
 * Writes a built system as a zip with the manifest at its root, and the same manifest beside it.
 * @param {string} built
 * @param {string} out
 * @param {object} [urls]
 * @returns {string[]} The files written.
 */
export function writeRelease(built, out, urls = {}) {
  const manifest = Buffer.from(`${JSON.stringify({ ...readManifest(built), ...urls }, null, 2)}\n`);
  const entries = readdirSync(built, { recursive: true, encoding: "utf8" })
    .filter((name) => statSync(path.join(built, name)).isFile())
    .sort()
    .map((name) => [name.replaceAll(path.sep, "/"), readFileSync(path.join(built, name))]);
  const zip = zipSync({ ...Object.fromEntries(entries), "system.json": manifest }, { level: 9 });

  const [zipFile, manifestFile] = [path.join(out, ZIP_NAME), path.join(out, "system.json")];
  mkdirSync(out, { recursive: true });
  writeFileSync(zipFile, zip);
  writeFileSync(manifestFile, manifest);
  return [zipFile, manifestFile];
}
