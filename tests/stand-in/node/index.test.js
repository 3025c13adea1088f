import { expect, it } from "vitest";
import { dummyTable, dummyWorld } from "./dummy/world.js";

it("gives every tab the server's order, however uneven the delays", async () => {
  let count = 0;
  const { world, gm, ann } = await dummyTable({ delay: () => (count++ * 37) % 101 });
  for (const n of [1, 2, 3])
    for (const tab of [gm, ann]) tab.ChatMessage.create({ content: `${tab.name} ${n}` });
  await world.idle();
  const order = world.writes.slice(1).map(({ data }) => data[0].content);
  expect(order.filter((text) => text.startsWith("Ann"))).toEqual(["Ann 1", "Ann 2", "Ann 3"]);
  for (const tab of [gm, ann]) expect(tab.game.messages.map(({ content }) => content)).toEqual(order);
});

it("loses an update when two tabs read, change and write at once", async () => {
  const { world, gm, hero } = await dummyTable({ delay: () => 10 });
  for (const tab of [gm, await world.join("GM")]) {
    const actor = tab.game.actors.get(hero.id);
    actor.update({ "system.life.value": actor.system.life.value - 1 });
  }
  await world.idle();
  expect(hero.system.life.value).toBe(4);
});

it("keeps a user active until their last tab leaves", async () => {
  const { world, gm, ann } = await dummyTable();
  const second = await world.join("GM");
  gm.leave();
  await world.idle();
  expect(ann.game.users.activeGM.name).toBe("GM");
  second.leave();
  await world.idle();
  expect(ann.game.users.activeGM).toBeNull();
});

it("cuts a tab after a write that it never hears of, and stops its timers", async () => {
  const { world, gm, ann, hero } = await dummyTable();
  gm.setTimeout(() => gm.exports.log.push("timer"), 50);
  gm.cutAfter(2);
  const rename = async () => {
    for (const name of ["One", "Two", "Three"]) await hero.update({ name });
  };
  await expect(world.run(rename())).rejects.toThrow("still pending");
  expect([hero.name, ann.game.actors.get(hero.id).name, gm.exports.log]).toEqual(["One", "Two", []]);
});

it("runs timers on the world's clock, and gives up on one that never ends", async () => {
  const { world, gm } = await dummyTable();
  const start = world.now;
  gm.setTimeout(() => gm.exports.log.push(gm.Date.now() - start), 5000);
  await world.advance(4999);
  expect(gm.exports.log).toEqual([]);
  await world.advance(1);
  expect(gm.exports.log).toEqual([5000]);
  const again = () => gm.setTimeout(again, 1);
  again();
  await expect(world.idle()).rejects.toThrow("still busy");
});

it("repeats ids and dice for a seed", async () => {
  const play = async (seed) => {
    const { gm, hero } = await dummyTable({ seed });
    return [hero.id, (await new gm.Roll("9d6").evaluate()).dice[0].values];
  };
  expect(await play(1)).toEqual(await play(1));
  expect(await play(1)).not.toEqual(await play(2));
});

it("patches the system's text, and refuses a patch that misses", async () => {
  const { hero } = await dummyTable({ transform: (code) => code.replace("number(5)", "number(6)") });
  expect(hero.system.life.value).toBe(6);
  await expect(dummyWorld({ transform: (code) => code })).rejects.toThrow("changed nothing");
});
