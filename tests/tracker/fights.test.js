import { describe, expect, it } from "vitest";
import { GENERATIONS, openFightTable, row } from "./fight-table.js";

const useArmor = (actor) => actor.update({ system: { armorUsed: 1 } });

describe.each(GENERATIONS)("the start and end of a fight on V%i", (generation) => {
  it("makes one request for each, though the GM has two tabs", async () => {
    const { world, gm, act, fight, requests } = await openFightTable(generation);
    await world.join("GM");
    const combat = await fight({ Ann: 4, Bob: 3 });
    const actors = ["Ann", "Bob"].map((name) => gm.game.actors.getName(name).uuid);
    await act(combat.nextRound());
    await act(combat.delete());
    expect([...requests("startFight"), ...requests("endFight")]).toEqual([
      { kind: "startFight", actors },
      { kind: "endFight", actors },
    ]);
  });

  it("makes none for a combat that never began", async () => {
    const { act, fight, requests } = await openFightTable(generation);
    await act((await fight({ Ann: 4, Bob: 3 }, { start: false })).delete());
    expect([...requests("startFight"), ...requests("endFight")]).toEqual([]);
  });

  it("row 31: armor does not return on leaving or rejoining, but at the end, also to those who left", async () => {
    const { act, fight, join } = await openFightTable(generation);
    const combat = await fight({ Ann: 4, Eve: 3, Bob: 2 });
    const both = ["Ann", "Eve"].map((name) => row(combat, name).actor);
    const used = () => both.map(({ system }) => system.armorUsed);
    for (const actor of both) await act(useArmor(actor));
    for (const name of ["Ann", "Eve"]) await act(row(combat, name).delete());
    await join(combat, { Ann: 4 });
    expect(used()).toEqual([1, 1]);
    await act(combat.delete());
    expect(used()).toEqual([0, 0]);
  });

  it("row 31: with two fights at once, armor returns when the last one ends", async () => {
    const { act, fight } = await openFightTable(generation);
    const [first, second] = [await fight({ Ann: 4, Eve: 3 }), await fight({ Ann: 4, Bob: 3 })];
    const both = ["Ann", "Eve"].map((name) => row(first, name).actor);
    for (const actor of both) await act(useArmor(actor));
    await act(first.delete());
    expect(both.map(({ system }) => system.armorUsed)).toEqual([1, 0]);
    await act(second.delete());
    expect(both[0].system.armorUsed).toBe(0);
  });

  it("row 31: with no tracker, armor is returned by hand", async () => {
    const { player, act, fighter } = await openFightTable(generation);
    const ann = await fighter("Ann", 4);
    await act(useArmor(ann));
    await act(player.game.gumshoe.endFight({ actors: [ann.uuid], dialog: false }));
    expect(ann.system.armorUsed).toBe(0);
  });

  it("treats unlinked tokens as separate fighters, and none of them as their base actor", async () => {
    const { gm, act, fighter, order, requests } = await openFightTable(generation);
    const thug = await fighter("Thug", 4);
    const scene = await act(gm.Scene.create({ name: "Alley" }));
    const placed = ["One", "Two", "Three"].map((name) => ({ name, actorId: thug.id }));
    const tokens = await act(scene.createEmbeddedDocuments("Token", placed));
    const uuids = tokens.map(({ actor }) => actor.uuid);
    const combat = await act(gm.Combat.create({}));
    await act(gm.TokenDocument.createCombatants(tokens, { combat }));
    await act(tokens[0].actor.items.getName("Firearms").update({ system: { pool: 1 } }));
    await act(combat.startCombat());
    expect(order(combat)).toBe("*Two Three One");
    await act(tokens[2].delete());
    await act(combat.delete());
    expect(requests("startFight")[0].actors).toEqual([uuids[1], uuids[2], uuids[0]]);
    expect(requests("endFight")[0].actors).toEqual([uuids[1], uuids[0]]);
  });
});
