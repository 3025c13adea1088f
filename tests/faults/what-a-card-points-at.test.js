import { describe, expect, test } from "vitest";
import { GENERATIONS } from "../support/table.js";
import { cardsOf, FACING, sitDown, statusesOf } from "./support.js";

const THUGS = ["Thug", "Thug 1", "Thug 2", "Thug 3", "Thug 4"];
const clearChat = (table) => table.wait(table.gm.ChatMessage.deleteDocuments([], { deleteAll: true }));
const testLine = ({ message }) => message.system.ruling.lines.find(({ against }) => against);
const difficultyOf = (result) => testLine(result).against.reduce((sum, { value }) => sum + value, 0);

describe.each(GENERATIONS)("on V%i", (generation) => {
  test("row 10: a hit on one of four like tokens leaves the other three alone", async () => {
    const table = await sitDown(generation);
    await table.placeThugs(4);
    await table.shoot(table.gm, "Thug 3", "Bram", 2, 4, 1);
    await table.act(
      table.ann,
      "attack",
      { actor: "Ada", target: table.uuids["Thug 2"], range: "pointBlank" },
      4,
      6,
    );

    const shots = (name) => table.actor(name).items.getName("Automatic").system.ammo.value;
    expect(THUGS.map(table.health)).toEqual([7, 7, -1, 7, 7]);
    expect(THUGS.map(table.icons)).toEqual([[], [], ["hurt"], [], []]);
    expect(THUGS.map((name) => table.pool(name))).toEqual([6, 6, 6, 4, 6]);
    expect(THUGS.map(shots)).toEqual([4, 4, 4, 3, 4]);
  });

  test("row 10: one action on a base actor and its token harms each once", async () => {
    const table = await sitDown(generation);
    await table.placeThugs(2);
    await table.wait(table.actor("Thug 2").update({ "system.health.value": 5 }));
    const actors = THUGS.slice(0, 3).map((name) => table.uuids[name]);
    await table.act(table.gm, "hazard", { actors, damage: 2 });
    expect(THUGS.slice(0, 3).map(table.health)).toEqual([5, 5, 3]);
  });

  test("row 11: a card reads the same once its token, actor, weapon and user are deleted", async () => {
    const table = await sitDown(generation);
    const { gm, ann, ben } = table;
    const { tokens } = await table.placeThugs(1);
    const { message } = await table.shoot(ann, "Ada", "Thug 1", 2, 4, 3);
    const card = () => ben.game.messages.get(message.id).toObject();
    const before = card();
    expect(before.system.cast.map(({ name }) => name)).toEqual(["Ada", "Thug"]);
    expect(JSON.stringify(before.system.ruling.lines)).toContain("Revolver");

    await table.leave(ann);
    const ada = table.actor("Ada", gm);
    for (const gone of [ada.items.getName("Revolver"), tokens[0], ada, gm.game.users.getName("Ann")]) {
      await table.wait(gone.delete());
      expect(card()).toEqual(before);
    }
    expect((await table.act(gm, "undo", { card: message.id })).status).toBe("done");
  });

  test.for([
    ["token", /has been deleted/],
    ["weapon", /no longer holds/],
    ["user", /user who posted this has been deleted/],
  ])(
    "row 11: a request whose %s is deleted while it waits says why it is refused",
    async ([what, reason]) => {
      const table = await sitDown(generation);
      await table.placeThugs(1);
      await table.leave(table.gm);
      const { message } = await table.shoot(table.ann, "Ada", "Thug 1", 2, 4, 3);
      await table.leave(table.ann);
      const gm = await table.world.join("GM");
      const doomed = {
        token: table.actor("Thug 1", gm).token,
        weapon: table.actor("Ada", gm).items.getName("Revolver"),
        user: gm.game.users.getName("Ann"),
      };
      await table.wait(doomed[what].delete());

      const { status, refusal } = gm.game.messages.get(message.id).system;
      expect([status, table.pool("Ada")]).toEqual(["refused", 8]);
      expect(gm.game.i18n.localize(`CASEFILE.Refusal.${refusal.reason}`)).toMatch(reason);
    },
  );

  test("row 12: Conditions, armor uses and open attacks survive the clearing of chat", async () => {
    const table = await sitDown(generation, { settings: FACING });
    const { gm, ann } = table;
    for (let attacks = 0; attacks < 3; attacks++) await table.shoot(gm, "Thug", "Ada", 0);
    await table.act(ann, "healthTest", { actor: "Ada", spend: 0, useArmor: false }, 1);
    await table.act(ann, "healthTest", { actor: "Ada", spend: 0 }, 1);
    await clearChat(table);
    expect([cardsOf(ann), table.icons("Ada"), table.owed("Ada")]).toEqual([
      [],
      ["staggered"],
      ["attack", "armor"],
    ]);

    await table.act(ann, "answer", { actor: "Ada", useArmor: true });
    await clearChat(table);
    const last = await table.act(ann, "healthTest", { actor: "Ada", spend: 0 }, 6);
    expect([last.passed, last.message.visible]).toEqual([true, true]);
    expect(table.status("Ada")).toMatchObject({
      health: 8,
      condition: "staggered",
      armorUsed: 1,
      prompts: [],
    });
  });

  test("row 12: an action whose card is cleared while it is being written still lands whole", async () => {
    const table = await sitDown(generation);
    table.world.delay = () => 50;
    await table.click(table.ann, "attack", { actor: "Ada", target: "Thug", spend: 2 }, 4, 3);
    await table.world.advance(210);
    expect(statusesOf(table.gm)).toEqual(["recorded"]);
    await clearChat(table);
    expect([table.pool("Ada"), table.health("Thug")]).toEqual([6, 4]);
    expect((await table.shoot(table.ann, "Ada", "Thug", 0, 4, 1)).status).toBe("done");
  });

  test("row 13: three open attacks are answered in any order, a failure raises the rest, and the GM withdraws one", async () => {
    const table = await sitDown(generation, { settings: FACING });
    const { gm, ben } = table;
    for (let attacks = 0; attacks < 3; attacks++) await table.shoot(gm, "Thug", "Bram", 0);
    const [first, second, third] = table
      .status("Bram")
      .prompts.map(({ id }) => ({ actor: "Bram", prompt: id }));

    const failed = await table.act(ben, "healthTest", { ...third, spend: 0 }, 4);
    const raised = await table.act(ben, "healthTest", { ...first, spend: 0 }, 6);
    expect([failed.passed, difficultyOf(failed), raised.passed, difficultyOf(raised)]).toEqual([
      false,
      5,
      true,
      6,
    ]);
    expect(failed.message.system.card).toBe(cardsOf(gm)[2].id);

    expect((await table.act(ben, "withdraw", second)).reason).toBe("Only the GM can do that.");
    await table.act(gm, "withdraw", second);
    expect(table.status("Bram")).toMatchObject({ health: 7, condition: "staggered", prompts: [] });
  });

  test("row 14: a settled card is unchanged by later edits, and an open one keeps its mode and its weapon", async () => {
    const table = await sitDown(generation, { settings: FACING });
    const { gm, ann, ben } = table;
    const { message } = await table.shoot(ann, "Ada", "Thug", 0, 4, 3);
    const settled = message.toObject();
    await table.shoot(gm, "Thug", "Bram", 0);

    await table.set("playerFacing", false);
    await table.wait(
      table.actor("Ada").items.getName("Revolver").update({ name: "Cannon", "system.damage": 5 }),
    );
    await table.wait(table.actor("Thug").items.getName("Automatic").update({ "system.damage": 5 }));
    await table.wait(table.actor("Thug").update({ "system.armor.firearms": 3 }));
    expect([message.toObject(), table.health("Thug")]).toEqual([settled, 4]);

    const answer = await table.act(ben, "healthTest", { actor: "Bram", spend: 0 }, 1);
    expect(difficultyOf(answer)).toBe(5);
    expect(table.status("Bram")).toMatchObject({ health: 7, condition: "staggered" });
  });

  test("row 15: the target marked at the roll is hurt, whatever is marked afterwards", async () => {
    const table = await sitDown(generation);
    const { scene, tokens } = await table.placeThugs(2);
    const mark = (tab, index) => tab.canvas.tokens.get(tokens[index].id).setTarget();
    for (const tab of [table.gm, table.ann]) tab.canvas.draw(tab.game.scenes.get(scene.id));
    table.world.delay = () => 100;
    mark(table.ann, 0);
    mark(table.gm, 1);
    await table.click(table.ann, "attack", { actor: "Ada", spend: 0, range: "close" }, 4, 3);
    mark(table.ann, 1);
    await table.world.idle();
    expect([table.health("Thug 1"), table.health("Thug 2")]).toEqual([4, 7]);
  });

  test("row 15: a target given after the roll meets the same dice", async () => {
    const table = await sitDown(generation);
    await table.shoot(table.ann, "Ada", null, 1, 2, 5);
    expect([table.owed("Ada"), table.pool("Ada"), table.health("Thug")]).toEqual([["target"], 7, 7]);
    const aimed = await table.act(table.ann, "answer", { actor: "Ada", target: "Thug" }, 1, 1);
    expect([aimed.passed, table.owed("Ada"), table.pool("Ada"), table.health("Thug")]).toEqual([
      true,
      [],
      7,
      2,
    ]);
  });

  test("row 16: an attack works with no scene, with the canvas off, and with the GM on another scene", async () => {
    const table = await sitDown(generation);
    await table.shoot(table.ann, "Ada", "Bram", 0, 4, 1);
    expect([table.gm.game.scenes.size, table.health("Bram")]).toEqual([0, 7]);

    await table.placeThugs(1);
    table.gm.canvas.draw(await table.wait(table.gm.Scene.create({ name: "Elsewhere" })));
    const noCanvas = await table.world.join("Ann", { clientSettings: { "core.noCanvas": true } });
    await table.shoot(noCanvas, "Ada", "Thug 1", 0, 4, 2);
    await table.shoot(table.gm, "Thug 1", "Bram", 0, 4, 2);
    expect([table.health("Thug 1"), table.health("Bram")]).toEqual([5, 4]);
  });
});
