/** Foundry starts with its sidebar collapsed, where a new card shows for a few seconds at most. */
import {
  act,
  actionDialog,
  cards,
  createActors,
  expectStatus,
  setSettings,
  spendButton,
} from "./support/casefile.js";
import * as foundry from "./support/foundry.js";
import { expect, SYSTEM_ID, test } from "./support/test.js";

test("the welcome card opens the sidebar, on a first visit only", async ({ table }) => {
  const gm = await table.join("GM");
  await gm.waitForFunction((id) => game.settings.get(id, "welcomed"), SYSTEM_ID);
  await table.reload(gm, { collapsed: true });
  expect(await gm.evaluate(() => ui.sidebar.expanded)).toBe(false);

  await setSettings(gm, { welcomed: false });
  await foundry.clearChat(gm);
  await table.reload(gm, { collapsed: true });
  await expect(cards(gm)).toBeInViewport();
});

test("tests that arrive together share one window", async ({ table }) => {
  const gm = await table.join("GM");
  const { Ann } = await createActors(gm, { Ann: { type: "investigator", owner: "Player 1", health: 10 } });
  const player = await table.join("Player 1");
  await player.evaluate(() => {
    ui.sidebar.collapse();
    window.opened = new Set();
    Hooks.on("renderApplicationV2", (app) => app.id.startsWith("casefile-prompts") && window.opened.add(app));
  });
  // The window's code is fetched on first use, and both tests arrive before it does.
  await player.route("**/chunks/*", async (route) => {
    await both;
    await route.continue();
  });
  const both = Promise.all(
    ["athletics", "driving"].map((ability) => act(gm, "ask", { actors: [Ann], ability })),
  );
  await expect(actionDialog(player).locator(".casefile-prompt")).toHaveCount(2);
  await expect(player.locator(".casefile-action-dialog")).toHaveCount(1);
  expect(await player.evaluate(() => window.opened.size)).toBe(1);
});

test("a test that nothing on a player's screen shows opens in a window", async ({ table }) => {
  const gm = await table.join("GM");
  const { Ann } = await createActors(gm, {
    Ann: { type: "investigator", owner: "Player 1", health: 10, abilities: { athletics: 8 } },
  });
  const [player, bystander] = [await table.join("Player 1"), await table.join("Player 2")];
  const ask = () => act(gm, "ask", { actors: [Ann], ability: "athletics" });
  const answer = async (within, athletics) => {
    await spendButton(within, 1).click();
    await expectStatus(player, Ann, { prompts: [], pools: { athletics } });
  };
  const windows = () => Promise.all([gm, player, bystander].map((page) => actionDialog(page).count()));

  await ask();
  await expect(spendButton(cards(player), 1)).toBeVisible();
  expect(await windows(), "with the chat log open").toEqual([0, 0, 0]);
  await answer(cards(player), 7);

  for (const page of [gm, player, bystander]) await page.evaluate(() => ui.sidebar.collapse());
  await ask();
  await expect(actionDialog(player)).toContainText("Athletics test");
  expect(await windows(), "with the sidebar collapsed").toEqual([0, 1, 0]);
  await expect(actionDialog(player).locator(":focus")).toHaveCount(0);
  await answer(actionDialog(player), 6);
  await expect(actionDialog(player)).toHaveCount(0);

  const sheet = await foundry.openSheet(player, Ann);
  await ask();
  await expect(spendButton(sheet, 1)).toBeVisible();
  expect(await windows(), "with the sheet open").toEqual([0, 0, 0]);
});
