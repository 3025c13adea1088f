import { readFileSync } from "node:fs";
import path from "node:path";
import { test as base, expect } from "@playwright/test";
import { DEFAULT_USERS, startStandIn } from "../../stand-in/web/server.js";
import { JoinedHost } from "./joined-host.js";
import { standInHost } from "./stand-in-host.js";
import { Table } from "./table.js";

const ROOT = path.resolve(import.meta.dirname, "../../..");
const { CASEFILE_DIST = "dist", FOUNDRY_URL, FOUNDRY_GM, FOUNDRY_PASSWORD } = process.env;

export const SYSTEM_DIR = path.resolve(ROOT, CASEFILE_DIST);
export const SYSTEM_ID = JSON.parse(readFileSync(path.join(ROOT, "system.json"), "utf8")).id;
export const USERS = [...DEFAULT_USERS, { name: "GM 2", role: "gm" }];
export { expect };

export const test = base.extend({
  generation: [13, { option: true }],
  /** Further options for `startStandIn`, such as `routePrefix` or `saved`. A real server ignores them. */
  standInOptions: [{}, { option: true }],
  /** A running server's `{ url, gm, password }`. Without one, each test gets a stand-in of its own. */
  server: [
    FOUNDRY_URL ? { url: FOUNDRY_URL, gm: FOUNDRY_GM, password: FOUNDRY_PASSWORD } : null,
    { option: true },
  ],

  async host({ browser, generation, server, standInOptions }, use) {
    if (server) {
      const host = new JoinedHost(browser, { ...server, systemId: SYSTEM_ID, users: USERS });
      await host.prepare();
      await use(host);
      await host.cleanUp();
    } else {
      const standIn = await startStandIn({
        systemDir: SYSTEM_DIR,
        generation,
        users: USERS,
        ...standInOptions,
      });
      await use(standInHost(standIn));
      await standIn.close();
    }
  },

  async table({ browser, host }, use) {
    const table = new Table(browser, host);
    await use(table);
    const { problems } = table;
    await table.close();
    expect(problems, "errors in the browser").toEqual([]);
  },
});
