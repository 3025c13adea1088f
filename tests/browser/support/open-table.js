import { chromium } from "@playwright/test";
import { startStandIn } from "../../stand-in/web/server.js";
import { launchOptions } from "./find-browser.js";
import { standInHost } from "./stand-in-host.js";
import { Table } from "./table.js";

/** A stand-in and a browser for a script outside the test runner. Takes the options of `startStandIn`. */
export async function openTable(options) {
  const standIn = await startStandIn(options);
  const browser = await chromium.launch(launchOptions()).catch(async (error) => {
    await standIn.close();
    throw error;
  });
  const table = new Table(browser, standInHost(standIn), { viewport: { width: 1366, height: 768 } });
  const close = async () => {
    await browser.close();
    await standIn.close();
  };
  return { table, standIn, close };
}
