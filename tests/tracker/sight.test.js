import { describe, expect, it } from "vitest";
import { sitDown } from "../faults/support.js";
import { GENERATIONS } from "./fight-table.js";

describe.each(GENERATIONS)("token vision on V%i", (generation) => {
  /** Ada, a thug in her sight, and another behind a wall, on a scene with Foundry's defaults. */
  async function openYard() {
    const table = await sitDown(generation);
    const { scene, tokens } = await table.placeThugs(2);
    const [near, far] = tokens;
    const ada = await table.actor("Ada").getTokenDocument({ x: 0, y: 0 });
    const [{ id }] = await table.wait(scene.createEmbeddedDocuments("Token", [ada.toObject()]));
    await table.wait(scene.createEmbeddedDocuments("Wall", [{ c: [400, -500, 400, 500] }]));
    await table.wait(near.update({ x: 200 }));
    await table.wait(far.update({ x: 600 }));
    for (const tab of [table.gm, table.ann]) tab.canvas.draw(tab.game.scenes.get(scene.id));
    table.gm.canvas.tokens.get(id).control();
    const sees = ({ canvas }) => tokens.map((token) => canvas.tokens.get(token.id).isVisible);
    const thugs = () => ["Thug", "Thug 1", "Thug 2"].map((name) => table.actor(name).system.health.value);
    return { ...table, near, sees, thugs };
  }

  it("a new investigator's token has sight, so that its player sees the map", async () => {
    const { ann, sees, actor } = await openYard();
    expect(sees(ann)).toEqual([true, false]);
    expect(actor("Thug").prototypeToken.sight.enabled).toBe(false);
  });

  it("row 10: a GM who looks through one token still reaches a creature's every token", async () => {
    const { gm, act, sees, thugs } = await openYard();
    expect(sees(gm)).toEqual([true, false]);
    await act(gm, "hazard", { actors: ["Thug"], damage: 2 });
    expect(thugs()).toEqual([7, 5, 5]);
  });

  it("row 10: a player who names a creature reaches a token in sight, and never its pattern", async () => {
    const { ann, act, wait, near, thugs } = await openYard();
    const shoot = () => act(ann, "attack", { actor: "Ada", target: "Thug", range: "close", spend: 0 }, 6, 3);
    await shoot();
    expect(thugs()).toEqual([7, 4, 7]);

    await wait(near.update({ x: 500 }));
    expect(await shoot()).toMatchObject({ status: "refused", reason: "Thug is not in sight." });
    expect(thugs()).toEqual([7, 4, 7]);
  });
});
