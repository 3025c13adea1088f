/** What Foundry does by itself that the system has to allow for: it takes keys, and its chat log has ways of its own. */
import {
  act,
  actionDialog,
  button,
  card,
  cards,
  createActors,
  setSettings,
  spendButton,
} from "./support/casefile.js";
import * as foundry from "./support/foundry.js";
import { expect, test } from "./support/test.js";

const ACTORS = {
  Ann: { type: "investigator", owner: "Player 1", health: 10, abilities: { athletics: 8 } },
  Beast: {
    type: "creature",
    health: 12,
    abilities: { scuffling: 6 },
    weapons: { Bite: { kind: "melee", ability: "scuffling", damage: 2 } },
  },
};

async function seat(table) {
  const gm = await table.join("GM");
  await setSettings(gm, { playerFacing: true });
  const { Ann, Beast } = await createActors(gm, ACTORS);
  await foundry.openTab(gm, "chat");
  return { gm, Ann, Beast, bite: () => act(gm, "attack", { actor: Beast, target: Ann, spend: 0 }) };
}

async function showMap(gm) {
  await foundry.createScene(gm);
  await gm.waitForFunction(() => canvas.ready);
}

const isPaused = (page) => page.evaluate(() => game.paused);

function chatter(page, count) {
  return page.evaluate(async (length) => {
    await ChatMessage.createDocuments(Array.from({ length }, (_, index) => ({ content: `Line ${index}` })));
  }, count);
}

test("with a map in view, Tab and Space work a dialog's buttons, and Escape still closes it", async ({
  table,
}) => {
  const { gm, Ann } = await seat(table);
  await showMap(gm);
  const paused = await isPaused(gm);
  const open = () => gm.evaluate((actor) => void game.gumshoe.test({ actor, ability: "athletics" }), Ann);
  await open();
  await spendButton(actionDialog(gm), 0).press("Tab");
  await expect(spendButton(actionDialog(gm), 1)).toBeFocused();
  await gm.keyboard.press("Space");
  await expect.poll(() => gm.evaluate((id) => game.gumshoe.status(id).pools.athletics, Ann)).toBe(7);
  expect(await isPaused(gm)).toBe(paused);

  await expect(actionDialog(gm)).toHaveCount(0);
  await open();
  await spendButton(actionDialog(gm), 0).press("Tab");
  await gm.keyboard.press("Escape");
  await expect(actionDialog(gm)).toHaveCount(0);
});

test("a card and the tracker keep the keys of a keyboard user, but not after a click", async ({ table }) => {
  const { gm, Ann, Beast, bite } = await seat(table);
  await showMap(gm);
  const paused = await isPaused(gm);
  await bite();
  const attack = await card(gm, "Beast attacks Ann");
  await spendButton(attack, 0).press("Tab");
  await expect(spendButton(attack, 1)).toBeFocused();

  await foundry.createCombat(gm, [Ann, Beast]);
  const tracker = await foundry.openTab(gm, "combat");
  await button(tracker, "Move Ann earlier").press("Tab");
  await expect(button(tracker, "Move Ann later")).toBeFocused();

  await foundry.openTab(gm, "chat");
  await attack.locator("summary").click();
  await gm.keyboard.press("Space");
  await expect.poll(() => isPaused(gm)).toBe(!paused);
  await expect(attack.locator("details")).toHaveAttribute("open");
});

test("the log follows a card that grows, unless the reader has scrolled up", async ({ table }) => {
  const { gm, Ann, bite } = await seat(table);
  await chatter(gm, 40);
  const player = await table.join("Player 1");
  await bite();
  const attack = await card(player, "Beast attacks Ann");
  const answer = async () => {
    const { id } = await act(gm, "healthTest", { actor: Ann, spend: 0 }, 6);
    await expect(attack.locator(".casefile-prompt")).toHaveCount(0);
    return id;
  };

  // The undo brings the prompt back, and posts nothing that the player sees.
  await act(gm, "undo", { card: await answer() });
  await expect(attack.locator(".casefile-prompt")).toBeInViewport({ ratio: 0.99 });

  const early = foundry.chatMessages(player).filter({ hasText: "Line 10" });
  await early.scrollIntoViewIfNeeded();
  await player.waitForFunction(() => !ui.chat.isAtBottom);
  await answer();
  await expect(early).toBeInViewport();
});

test("a change to an actor does not post an old card that the log has not loaded", async ({ table }) => {
  const { gm, Ann, bite } = await seat(table);
  await bite();
  await chatter(gm, 101);
  await table.reload(gm);
  await foundry.openTab(gm, "chat");
  await gm.evaluate(async (id) => void (await fromUuidSync(id).update({ "system.health.value": 9 })), Ann);
  await chatter(gm, 1);
  await expect(foundry.chatMessages(gm).last()).toContainText("Line 0");
  await expect(cards(gm)).toHaveCount(0);
});

test("an answer that the log is made to draw stays out of sight", async ({ table }) => {
  const { gm, Ann, bite } = await seat(table);
  const attack = await bite();
  const answer = await act(gm, "healthTest", { actor: Ann, spend: 0 }, 6);
  const display = (id) =>
    gm.evaluate(async (key) => (await game.messages.get(key).renderHTML()).style.display, id);
  expect([await display(attack.id), await display(answer.id)]).toEqual(["", "none"]);
});

test("an open rich text editor shows its menu and not its edit button", async ({ table }) => {
  const { gm, Ann } = await seat(table);
  const sheet = await foundry.openSheet(gm, Ann);
  await button(sheet, "Background").click();
  const notes = sheet.locator('prose-mirror[name="system.notes"]');
  await notes.locator("button.toggle").click();
  await expect(notes.locator(".editor-menu")).toBeVisible();
  await expect(notes.locator("button.toggle")).toBeHidden();
});

test("a minimised window shrinks to its title bar", async ({ table }) => {
  const { gm, Ann } = await seat(table);
  await foundry.openSheet(gm, Ann);
  await gm.evaluate(() => Promise.all([game.gumshoe.partyOverview(), game.gumshoe.openImport()]));
  for (const kind of ["sheet", "party", "import"]) {
    const frame = gm.locator(`.application.casefile-${kind}`);
    await frame.evaluate(({ id }) => foundry.applications.instances.get(id).minimize());
    const { width, height } = await frame.boundingBox();
    expect([width < 400, height < 60], kind).toEqual([true, true]);
  }
});
