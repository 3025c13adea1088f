/** What one action or fight could leave behind for the next. */
import { describe, expect, test } from "vitest";
import { FACING, sitDown } from "./support.js";
import { GENERATIONS } from "../support/table.js";

describe.each(GENERATIONS)("on V%i", (generation) => {
  /** Ada and thugs with these token settings, placed at once and in a running fight. */
  async function fight(table, thugs) {
    const { gm, wait } = table;
    const scene = await wait(gm.Scene.create({ name: "Docks" }));
    const placing = [["Ada", {}], ...thugs.map((data) => ["Thug", data])];
    const data = await Promise.all(
      placing.map(([name, more]) => table.actor(name, gm).getTokenDocument(more)),
    );
    const tokens = await wait(
      scene.createEmbeddedDocuments(
        "Token",
        data.map((token) => token.toObject()),
      ),
    );
    const combat = await wait(gm.Combat.create({ active: true }));
    const joiners = tokens.map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId: scene.id }));
    await wait(combat.createEmbeddedDocuments("Combatant", joiners));
    await wait(combat.startCombat());
    return { combat, tokens };
  }

  test("like tokens are numbered, also when pasted together", async () => {
    const { tokens } = await fight(await sitDown(generation), [
      {},
      {},
      { name: "Thug 2" },
      { name: "Stranger" },
    ]);
    expect(tokens.map(({ name }) => name)).toEqual(["Ada", "Thug", "Thug 2", "Thug 3", "Stranger"]);
  });

  test("a hidden foe adds nothing to the Difficulty of fleeing", async () => {
    const table = await sitDown(generation);
    await fight(table, [{}, { hidden: true }]);
    expect(await table.act(table.ann, "flee", { actor: "Ada", spend: 0 }, 4)).toMatchObject({ passed: true });
  });

  test("a creature surprised before its tokens were placed is not surprised in the next fight", async () => {
    const table = await sitDown(generation);
    await table.wait(table.actor("Thug", table.gm).update({ "system.surprised": true }));
    const { combat, tokens } = await fight(table, [{}]);
    expect(tokens[1].actor.system.surprised).toBe(true);
    await table.wait(combat.delete());
    expect(table.actor("Thug", table.gm).system.surprised).toBe(false);
  });

  test("a player cannot end a fight to escape an open attack", async () => {
    const table = await sitDown(generation, { settings: FACING });
    await table.shoot(table.gm, "Thug", "Ada", 0);
    expect((await table.act(table.ann, "endFight", { actor: "Ada" })).reason).toMatch(/still has an attack/);
    expect(table.status("Ada").prompts).toHaveLength(1);
  });

  test("the end of a case drops unanswered tests, and leaves a tracked pool as it is", async () => {
    const table = await sitDown(generation);
    await table.wait(table.gm.game.settings.set("gumshoe-casefile", "trackedPools", "Sanity"));
    await table.wait(
      table
        .actor("Ada", table.gm)
        .items.getName("Sanity")
        .update({ system: { rating: 8, pool: 8 } }),
    );
    await table.act(table.gm, "hazard", { actor: "Ada", damage: 3, pool: "sanity" });
    await table.act(table.gm, "ask", { ability: "athletics" });
    await table.act(table.gm, "refresh", { actor: "Ada", period: "case" });
    expect(table.status("Ada")).toMatchObject({ pools: { sanity: 5 }, prompts: [] });
  });
});
