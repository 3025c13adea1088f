/** The fighters and shorthands that the fault tests share. */
import { afterEach, expect } from "vitest";
import { fixDice, openTable, snapshot, SYSTEM } from "../support/table.js";

const pistol = { kind: "pistol", ability: "firearms" };

export const ACTORS = {
  Ada: {
    type: "investigator",
    owners: ["Ann"],
    health: 10,
    armor: 1,
    abilities: { firearms: 8, scuffling: 6, athletics: 4, stability: 8 },
    weapons: { Revolver: pistol },
  },
  Bram: {
    type: "investigator",
    owners: ["Ben"],
    health: 8,
    abilities: { firearms: 4 },
    weapons: { Derringer: pistol },
  },
  Thug: {
    type: "creature",
    health: 7,
    abilities: { firearms: 6, scuffling: 4 },
    weapons: { Automatic: { ...pistol, damage: 1, tracksAmmo: true, ammo: { value: 4, max: 7 } } },
  },
};

/** The Thug's attacks are then Health tests at Difficulty 5, which cost 1 Health and a Condition. */
export const FACING = { playerFacing: true };

export const SHARED_ADA = { ...ACTORS, Ada: { ...ACTORS.Ada, owners: ["Ann", "Ben"] } };

const opened = [];

afterEach(() => {
  for (const world of opened.splice(0)) {
    expect(world.errors).toEqual([]);
    expect(world.refusals.filter(({ error }) => /permission/.test(error))).toEqual([]);
  }
});

export const cardsOf = (tab) => tab.game.messages.filter(({ type }) => type === "request");

export const statusesOf = (tab) => cardsOf(tab).map(({ system }) => system.status);

/** A table with a GM, Ann and Ben. Every test also fails on a client's error, or a write refused for permission. */
export async function sitDown(generation, options = {}) {
  const table = await openTable({
    generation,
    actors: ACTORS,
    players: ["Ann", "Ben"],
    packs: {},
    ...options,
  });
  const { world, uuids, tabs } = table;
  opened.push(world);
  const uuidOf = (name) => uuids[name] ?? name;

  return Object.assign(table, {
    ann: tabs.Ann,
    ben: tabs.Ben,
    health: (name) => table.status(name).health,
    pool: (name, key = "firearms") => table.status(name).pools[key],
    owed: (name) => table.status(name).prompts.map(({ kind }) => kind),
    icons: (name) => [...table.actor(name).statuses].sort(),
    everyone: () => Object.keys(uuids).map((name) => snapshot(table.actor(name))),
    set: (key, value) => table.wait(table.gm.game.settings.set(SYSTEM, key, value)),

    async wait(work) {
      const result = await world.run(work);
      await world.idle();
      return result;
    },

    /** Starts a command and does not wait for it, as a click does. Its dice are rolled by the time this resolves. */
    async click(tab, action, options, ...faces) {
      fixDice(tab, ...faces);
      const result = tab.game.gumshoe[action]({ dialog: false, ...options });
      await world.advance(0);
      return { result };
    },

    /** At close range and in partial cover, so that a 3 hits. */
    shoot: (tab, actor, target, spend, ...faces) =>
      table.act(tab, "attack", { actor: uuidOf(actor), target: target && uuidOf(target), spend }, ...faces),

    async leave(tab) {
      tab.leave();
      await world.idle();
    },

    async rejoin(name) {
      const tab = await world.join(name);
      await world.idle();
      return tab;
    },

    /** Unlinked tokens of the Thug on a new scene, known to the table as "Thug 1" and so on. */
    async placeThugs(count, data = {}) {
      const scene = await table.wait(table.gm.Scene.create({ name: "Yard" }));
      const token = { name: "Thug", actorId: table.actor("Thug").id, actorLink: false, ...data };
      const tokens = await table.wait(scene.createEmbeddedDocuments("Token", Array(count).fill(token)));
      tokens.forEach(({ actor }, index) => (uuids[`Thug ${index + 1}`] = actor.uuid));
      return { scene, tokens };
    },
  });
}
