import { describe, expect, it } from "vitest";
import { GENERATIONS, openFightTable, row } from "./fight-table.js";

async function place({ gm, act }, actor, data) {
  const scene = await act(gm.Scene.create({ name: "Quay" }));
  const [token] = await act(scene.createEmbeddedDocuments("Token", [{ actorId: actor.id, ...data }]));
  return token;
}

describe.each(GENERATIONS)("Foundry's habits on V%i", (generation) => {
  it("a deleted token no longer hides or names its creature", async () => {
    const table = await openFightTable(generation);
    const boss = await table.fighter("Boss", 4);
    const token = await place(table, boss, { name: "Stranger", actorLink: true, hidden: true });
    expect([boss.tableName, boss.isUnseen]).toEqual(["Stranger", true]);
    await table.act(token.delete());
    expect([boss.tableName, boss.isUnseen]).toEqual(["Boss", false]);
  });

  it("a fight ends cleanly after a token that left it has been linked", async () => {
    const table = await openFightTable(generation);
    const { act, fight, requests } = table;
    const token = await place(table, await table.fighter("Thug", 4), { actorLink: false });
    const combat = await fight({ Ann: 8 });
    const data = { actorId: token.actorId, tokenId: token.id, sceneId: token.parent.id };
    const [thug] = await act(combat.createEmbeddedDocuments("Combatant", [data]));
    await act(thug.delete());
    await act(token.update({ actorLink: true }));
    const ann = row(combat, "Ann").actor.uuid;
    await act(combat.delete());
    expect(requests("endFight").map(({ actors }) => actors)).toEqual([[ann]]);
  });

  it("a round that opens in a new order announces the change of turn", async () => {
    const { gm, act, fight, order } = await openFightTable(generation);
    const combat = await fight({ Ann: 8, Bob: 7 });
    await act(combat.move(row(combat, "Bob"), -1));
    const changes = [];
    gm.Hooks.on("combatTurnChange", (_combat, from, to) => changes.push([from.round, to.round]));
    await act(combat.nextRound());
    expect([order(combat), changes]).toEqual(["*Bob Ann", [[1, 2]]]);
    if (generation >= 14) expect(combat.turns.map(({ turnNumber }) => turnNumber)).toEqual([0, 1]);
  });
});
