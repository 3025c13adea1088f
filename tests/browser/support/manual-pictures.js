/** Plays the preview's sample fight with fixed dice, and photographs it for the README and the manual. */
import path from "node:path";
import { act, actionDialog, button, card, rollInDialog, setSettings, spendButton } from "./casefile.js";
import * as foundry from "./foundry.js";
import { openTable } from "./open-table.js";

async function photograph(table, take) {
  const [gm, player] = [await table.join("GM"), await table.join("Player 1", { colorScheme: "dark" })];
  await setSettings(gm, { playerFacing: true });
  await gm.evaluate(() => game.gumshoe.sampleFight());
  await foundry.beginCombat(gm);
  const uuids = await gm.evaluate(() =>
    Object.fromEntries(game.combat.turns.map(({ actor }) => [actor.name, actor.uuid])),
  );
  const { "Marlo Quennell": marlo, Thug: thug, Gunman: gunman } = uuids;
  await foundry.clearChat(gm);

  await foundry.targetToken(player, "Thug");
  const sheet = await foundry.openSheet(player, marlo);
  await button(sheet, "Attack with Heavy pistol").click();
  await spendButton(actionDialog(player), 0).waitFor();
  await take("attack", actionDialog(player));
  await rollInDialog(player, 2, 3, 4);
  await act(gm, "attack", { actor: thug, target: marlo, spend: 0 });
  await act(player, "healthTest", { actor: marlo, spend: 0, useArmor: false }, 1);
  await take("investigator", await foundry.openSheet(gm, marlo));
  await foundry.closeWindows(gm);

  await act(gm, "attack", { actor: gunman, target: marlo, cover: "partial", spend: 0 });
  const attack = await card(player, "Gunman attacks");
  await spendButton(attack, 0).waitFor();
  await take("health-test", attack);
  await player.evaluate((uuid) => void fromUuidSync(uuid).sheet.setPosition({ left: 24, top: 34 }), marlo);
  await take("table", player);

  await take("tracker", await foundry.openTab(gm, "combat"));
  await take("creature", await foundry.openSheet(gm, gunman));
  await foundry.closeWindows(gm);
  await gm.evaluate(() => game.gumshoe.partyOverview());
  await take("party", gm.locator("#casefile-party"));
}

/** Resolves the files that it wrote. */
export async function takePictures(systemDir, folder) {
  const { table, close } = await openTable({ systemDir, generation: 14 });
  const files = [];
  const take = async (name, subject) => {
    const file = path.join(folder, `${name}.png`);
    await subject.screenshot({
      path: file,
      animations: "disabled",
      style: "#notifications, #tooltip { display: none }",
    });
    files.push(file);
  };
  try {
    await photograph(table, take);
    if (table.problems.length) throw new Error(table.problems.join("\n"));
    return files;
  } finally {
    await close();
  }
}
