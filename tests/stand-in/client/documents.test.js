import { describe, expect, it } from "vitest";
import { dummyTable, dummyWorld } from "../node/dummy/world.js";

async function place(gm, actor, grid = {}) {
  const scene = await gm.Scene.create({ name: "Yard", grid });
  const token = await actor.getTokenDocument();
  return [scene, ...(await scene.createEmbeddedDocuments("Token", [token, token]))];
}

async function fight(generation) {
  const table = await dummyTable({ generation });
  const combatants = ["A", "B", "C"].map((name, index) => ({ name, initiative: 3 - index }));
  const combat = await table.gm.Combat.create({ active: true, combatants });
  await combat.startCombat();
  await table.world.idle();
  return { ...table, combat };
}

describe.each([13, 14])("documents on V%i", (generation) => {
  it("changes one unlinked token only, and lets the rest of it follow the base actor", async () => {
    const { world, gm, ann, hero } = await dummyTable({ generation });
    const [, one, two] = await place(gm, hero);
    const saw = (actor) => actor.items.getName("Saw");
    await one.actor.update({ "system.life.value": 1 });
    await saw(one.actor).update({ "system.uses": 7 });
    await two.actor.toggleStatusEffect("dead");
    await hero.update({ "system.life": { value: 9, max: 12 } });
    await saw(hero).update({ "system.uses": 2 });
    await world.idle();

    const reopened = await (await dummyWorld({ generation, saved: world.save() })).join("GM");
    for (const client of [gm, ann, reopened]) {
      const actors = [one, two].map((token) => client.fromUuidSync(`${token.uuid}.Actor.${hero.id}`));
      const seen = actors.map((actor) => [actor.system.lost, saw(actor).system.uses, [...actor.statuses]]);
      expect(seen).toEqual([
        [11, 7, []],
        [3, 2, ["dead"]],
      ]);
    }
    await saw(two.actor).delete();
    await hero.update({ name: "Other" });
    expect([two.actor.name, two.actor.items.size, hero.items.size]).toEqual(["Other", 0, 1]);
    expect(world.errors).toEqual([]);
  });

  it("applies a transferred effect once, to prepared data only", async () => {
    const { hero } = await dummyTable({ generation });
    const change = { key: "system.life.max", value: "2" };
    const data =
      generation === 13
        ? { changes: [{ ...change, mode: 2 }] }
        : { system: { changes: [{ ...change, type: "add" }] } };
    await hero.items.getName("Saw").createEmbeddedDocuments("ActiveEffect", [{ name: "Vigour", ...data }]);
    await hero.update({ name: "Other" });
    expect([hero.system.life.max, hero.system.lost, hero._source.system.life.max]).toEqual([12, 7, 10]);
  });

  it("clamps a bar, and refuses a second effect with the same fixed id", async () => {
    const { gm, hero } = await dummyTable({ generation });
    await hero.modifyTokenAttribute("life", -9, true, true);
    expect(hero.system.life.value).toBe(0);
    gm.CONFIG.statusEffects.push({ id: "hurt", _id: "hurt000000000000", name: "Hurt" });
    const twice = [1, 2].map(() => hero.toggleStatusEffect("hurt", { active: true }));
    await expect(Promise.all(twice)).rejects.toThrow("already exists");
  });

  it("shows a blind roll to its author without its content", async () => {
    const { world, gm, ann } = await dummyTable({ generation });
    ann.CONFIG.Dice.randomUniform = () => 0.01;
    const data = { rolls: [await new ann.Roll("1d6 - 2").evaluate()] };
    if (generation === 13) ann.ChatMessage.applyRollMode(data, "blindroll");
    else ann.ChatMessage.applyMode(data, "blind");
    const message = await ann.ChatMessage.create(data);
    await world.idle();
    const theirs = gm.game.messages.get(message.id);
    expect([message.visible, message.isContentVisible, theirs.isContentVisible]).toEqual([true, false, true]);
    expect([theirs.rolls[0].total, theirs.rolls[0].dice[0].values]).toEqual([4, [6]]);
  });

  it("runs turn events on the GM only, for skipped turns too, and never backwards", async () => {
    const { world, gm, ann, combat } = await fight(generation);
    await ann.game.combat.nextTurn();
    await world.idle();
    await combat.previousTurn();
    await combat.nextRound();
    await world.idle();
    expect(gm.exports.log).toEqual(["round 1", "A", "B", "skip B", "skip C", "round 2", "A"]);
    expect([ann.exports.log, world.errors]).toEqual([[], []]);
  });

  it("keeps the turn with its combatant as the order changes", async () => {
    const { world, ann, combat } = await fight(generation);
    const state = async () => (await world.idle(), [ann.game.combat.turn, ann.game.combat.combatant.name]);
    await combat.combatants.getName("C").update({ initiative: 9 });
    expect(await state()).toEqual([1, "A"]);
    await combat.createEmbeddedDocuments("Combatant", [{ name: "D", initiative: 8 }]);
    expect(await state()).toEqual([2, "A"]);
    await combat.combatant.delete();
    expect(await state()).toEqual([2, "B"]);
  });

  it("runs a script macro with its own tab's globals", async () => {
    const { ann } = await dummyTable({ generation });
    const macro = await ann.Macro.create({
      name: "Who",
      type: "script",
      command: "return game.user.name + mark;",
    });
    await ann.game.user.assignHotbarMacro(macro, 3);
    expect(await ann.game.macros.get(ann.game.user.hotbar[3]).execute({ mark: "!" })).toBe("Ann!");
  });
});

describe("measuring", () => {
  const path = [
    { x: 50, y: 50 },
    { x: 350, y: 450 },
  ];

  it.each([
    [0, 8],
    [2, 11],
    [3, 14],
    [4, 10],
    [5, 12],
  ])("follows diagonal rule %i", async (rule, distance) => {
    const { gm, hero } = await dummyTable();
    const [scene] = await place(gm, hero, { distance: 2 });
    await gm.game.settings.set("core", "gridDiagonals", rule);
    expect(scene.grid.measurePath(path).distance).toBe(distance);
  });

  it("has no spaces when gridless", async () => {
    const { gm, hero } = await dummyTable();
    const [scene, token] = await place(gm, hero, { type: 0 });
    expect(scene.grid.measurePath(path)).toMatchObject({ distance: 5, spaces: 0 });
    expect(token.getOccupiedGridSpaceOffsets()).toEqual([]);
  });

  it.each([2, 3, 4, 5])("gives each hexagon of grid type %i six neighbours", async (type) => {
    const { gm, hero } = await dummyTable();
    const [{ grid }] = await place(gm, hero, { type });
    const offsets = [2, 3, 4].flatMap((i) => [2, 3, 4].map((j) => ({ i, j })));
    expect(offsets.map((offset) => grid.getOffset(grid.getCenterPoint(offset)))).toEqual(offsets);
    expect(offsets.filter((offset) => grid.measurePath([{ i: 3, j: 3 }, offset]).spaces === 1)).toHaveLength(
      6,
    );
  });
});
