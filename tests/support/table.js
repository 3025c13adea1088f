/** A world with a GM and players, on the Node stand-in, for tests that play through the real actions. */
import { createWorld } from "../stand-in/node/index.js";
import { actorData } from "./actor-data.js";

export const SYSTEM = "gumshoe-casefile";
export const GENERATIONS = [13, 14];
const OWNER = 3;

/** The next dice that a tab rolls. Unlike a queue, it forgets faces that an earlier action left unused. */
export function fixDice(client, ...faces) {
  client.CONFIG.Dice.randomUniform = () => 1 - ((faces.shift() ?? 6) - 0.5) / 6;
}

/** What actions may change, as plain data: equal snapshots mean that nothing changed. */
export function snapshot(actor) {
  const { stamp: _stamp, prompts, ...system } = actor.toObject().system;
  const items = actor.items.map((item) => ({
    id: item.id,
    name: item.name,
    ...item.toObject().system,
    stamp: "",
  }));
  return {
    ...system,
    prompts: prompts.toSorted((a, b) => a.order - b.order),
    items: items.sort((a, b) => a.id.localeCompare(b.id)),
    statuses: [...actor.statuses].sort(),
  };
}

/** `actors` are in a scenario's form. The first player owns every investigator, unless a spec names `owners`. */
export async function openTable({
  generation = 13,
  settings = {},
  actors = {},
  players = ["Player"],
  gms = ["GM"],
  ...options
} = {}) {
  const users = [
    ...gms.map((name) => ({ name, role: "gm" })),
    ...players.map((name) => ({ name, role: "player" })),
  ];
  const world = await createWorld({ generation, users, ...options });
  const gm = await world.join(gms[0]);
  for (const [key, value] of Object.entries({ starterPack: "", ...settings })) {
    await world.run(gm.game.settings.set(SYSTEM, key, value));
  }

  const uuids = {};
  for (const [name, spec] of Object.entries(actors)) {
    const owners = spec.owners ?? (spec.type === "investigator" ? players.slice(0, 1) : []);
    const ownership = Object.fromEntries(owners.map((owner) => [gm.game.users.getName(owner).id, OWNER]));
    uuids[name] = (await world.run(gm.Actor.create({ ...actorData(name, spec), ownership }))).uuid;
  }
  const tabs = {};
  for (const name of players) tabs[name] = await world.join(name);
  await world.idle();

  const table = {
    world,
    gm,
    tabs,
    player: tabs[players[0]],
    uuids,
    /** The actor as a tab sees it: by default one that is still connected. */
    actor: (name, client = world.clients.find(({ connected }) => connected)) =>
      client.fromUuidSync(uuids[name]),
    status: (name, client = world.clients.find(({ connected }) => connected)) =>
      client.game.gumshoe.status(uuids[name]),

    /** Calls `game.gumshoe[action]` with no dialog and with these faces, and waits until every tab has heard. */
    async act(client, action, options = {}, ...faces) {
      fixDice(client, ...faces);
      const result = await world.run(client.game.gumshoe[action]({ dialog: false, ...options }));
      await world.idle();
      return result;
    },

    /** `using` maps each actor to its ability, in joining order. */
    async startFight(using, aggressor) {
      const combat = await world.run(gm.Combat.create({ active: true }));
      const data = Object.keys(using).map((name) => ({ actorId: table.actor(name, gm).id }));
      await world.run(combat.createEmbeddedDocuments("Combatant", data));
      const combatant = (name) => combat.combatants.find(({ actor }) => actor.uuid === uuids[name]);
      for (const [name, ability] of Object.entries(using))
        await world.run(combatant(name).useAbility(ability));
      if (aggressor) await world.run(combat.setAggressor(combatant(aggressor)));
      await world.run(combat.startCombat());
      await world.idle();
      return combat;
    },
  };
  return table;
}
