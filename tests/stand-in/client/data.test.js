import { describe, expect, it } from "vitest";
import { dummyTable, dummyWorld } from "../node/dummy/world.js";

describe.each([13, 14])("data on V%i", (generation) => {
  it("rounds, clamps and drops unknown keys with no error", async () => {
    const { gm, hero } = await dummyTable({ generation });
    await hero.update({ "system.life": { value: "7", max: -2.4 }, "system.unknown": 1 });
    expect(hero.toObject().system).toEqual({ life: { value: 7, max: 0 }, mood: "calm", list: [], rows: {} });
    await hero.update({ "system.life.value": null });
    expect(hero.system.life.value).toBe(5);
    expect(gm.errors).toEqual([]);
  });

  it("sends only what differs, and nothing for no change or an invalid one", async () => {
    const { gm, hero } = await dummyTable({ generation });
    await hero.update({ name: "Hero", system: { life: { value: 4, max: 10 } } });
    expect(await hero.update({ "system.life.value": 4 })).toBeUndefined();
    expect(await hero.update({ "system.mood": "odd" })).toBeUndefined();
    expect(gm.writes.slice(1).map(({ data }) => data)).toEqual([
      [{ _id: hero.id, system: { life: { value: 4 } } }],
    ]);
    expect(gm.notifications).toEqual([{ type: "error", message: "system.mood: odd is not a valid choice" }]);
  });

  it("merges objects but replaces arrays whole", async () => {
    const { hero } = await dummyTable({ generation });
    await hero.update({ system: { list: [{ a: 1, b: 1 }, { a: 2 }], rows: { x: { a: 1 } } } });
    await hero.update({ "system.list.0.a": 9, "system.rows": { y: { b: 2 } } });
    expect(hero.system.list).toEqual([{ a: 9, b: 0 }]);
    expect(hero.system.rows).toEqual({ x: { a: 1, b: 0 }, y: { a: 0, b: 2 } });
  });

  it("deletes and replaces in this generation's syntax, but never a required field", async () => {
    const { world, gm, ann, hero } = await dummyTable({ generation });
    const remove = (path, key) =>
      generation === 13 ? { [`${path}.-=${key}`]: null } : { [`${path}.${key}`]: gm._del };
    const rows = () => Object.keys(ann.game.actors.get(hero.id).system.rows);
    await hero.update({ "system.rows": { x: {}, y: {} } });
    await hero.update(remove("system.rows", "x"));
    await world.idle();
    expect(rows()).toEqual(["y"]);
    await hero.update(
      generation === 13 ? { "system.==rows": { z: {} } } : { "system.rows": gm._replace({ z: {} }) },
    );
    await world.idle();
    expect(rows()).toEqual(["z"]);
    expect(await hero.update(remove("system", "mood"))).toBeUndefined();
  });

  it("migrates updates, localises fields and refuses an undeclared type", async () => {
    const { gm, hero } = await dummyTable({ generation });
    await hero.update({ "system.temper": "cross" });
    expect(hero.system.mood).toBe("cross");
    expect(hero.system.schema.getField("life.max").label).toBe("Most life");
    expect(await gm.Actor.create({ name: "X", type: "undeclared" })).toBeUndefined();
  });

  it("sets aside a stored document that is invalid, and keeps its data", async () => {
    const { world, hero } = await dummyTable({ generation });
    const saved = world.save();
    saved.documents.Actor[0].system.mood = "odd";
    const { game } = await (await dummyWorld({ generation, saved })).join("GM");
    expect([game.actors.size, [...game.actors.invalidDocumentIds]]).toEqual([0, [hero.id]]);
    expect(game.actors.getInvalid(hero.id).system.mood).toBe("odd");
  });

  it("runs hooks on every client with the options as JSON, and survives one that throws", async () => {
    const { world, gm, ann, hero } = await dummyTable({ generation });
    const heard = [];
    ann.Hooks.on("preUpdateActor", () => heard.push("pre"));
    ann.Hooks.on("updateActor", () => JSON.parse("{"));
    ann.Hooks.on("updateActor", (actor, changed, options, userId) =>
      heard.push([changed.name, options.mine, userId]),
    );
    gm.Hooks.on("preUpdateActor", async () => false);
    await hero.update({ name: "New" }, { mine: { set: new Set([1]) } });
    await world.idle();
    expect(heard).toEqual([["New", { set: {} }, gm.userId]]);
    expect(ann.errors.map(({ name }) => name)).toEqual(["SyntaxError"]);
  });

  it("gives init no user, collections or translations", async () => {
    const world = await dummyWorld({ generation });
    let seen;
    const onInit = ({ Hooks, game }) =>
      Hooks.once("init", () => {
        seen = [game.user, game.i18n.has("DUMMY.Hero.FIELDS.life.max.label")];
        return game.actors;
      });
    const gm = await world.join("GM", { onInit });
    expect(seen).toEqual([null, false]);
    expect(gm.errors[0].message).toMatch("game.actors is not in");
  });

  it("tells every client of a world setting", async () => {
    const { world, gm, ann } = await dummyTable({ generation });
    await gm.game.settings.set("dummy", "level", 2);
    await gm.game.settings.set("dummy", "level", 3);
    await world.idle();
    expect(ann.exports.log).toEqual([2, 3]);
    expect(() => gm.game.settings.get("dummy", "other")).toThrow("not a registered");
  });

  it("indexes a locked pack without system data, and writes to a world pack", async () => {
    const { world, gm, ann } = await dummyTable({ generation });
    const pack = gm.game.packs.get("dummy.tools");
    const [entry] = pack.folders.getName("Shed").contents;
    expect(gm.fromUuidSync(entry.uuid).system).toBeUndefined();
    const spade = await gm.fromUuid(entry.uuid);
    await expect(spade.update({ name: "Fork" })).rejects.toThrow("locked");
    const copy = await gm.game.items.importFromCompendium(pack, spade.id);
    expect([copy.system.uses, copy._stats.compendiumSource]).toEqual([3, entry.uuid]);

    const { CompendiumCollection } = gm.foundry.documents.collections;
    await (await CompendiumCollection.createCompendium({ label: "Mine", type: "Item" })).importDocument(copy);
    await world.idle();
    expect(ann.game.packs.get("world.mine").index.map(({ name }) => name)).toEqual(["Spade"]);
  });
});

it("throws on the other generation's API and on members that it lacks", async () => {
  const v13 = await dummyTable({ generation: 13 });
  const v14 = await dummyTable({ generation: 14 });
  expect(() => v13.gm.ChatMessage.applyMode({}, "gm")).toThrow("belongs to V14");
  expect(() => v13.gm.foundry.data.operators).toThrow("not in the V13 stand-in");
  expect(() => v13.gm.game.settings.get("core", "messageMode")).toThrow("not a registered");
  expect(() => v14.gm.ChatMessage.applyRollMode({}, "gmroll")).toThrow("belongs to V13");
  expect(() => v14.gm.CONFIG.statusEffects.splice(0, 1)).toThrow("loses entries");
  await expect(v14.hero.update({ "system.rows.-=x": null })).rejects.toThrow("belongs to V13");
  expect(() => v14.gm.CONST.CHAT_MESSAGE_TYPES).toThrow("CONST.CHAT_MESSAGE_TYPES");
});
