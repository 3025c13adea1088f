import { openTable } from "../support/table.js";

const pistol = { kind: "pistol", ability: "firearms", damage: 0 };
const fighter = (type) => ({
  type,
  health: 9999,
  abilities: { firearms: 6, athletics: 4 },
  weapons: { Pistol: pistol },
});

/** A running fight and a long chat log. The first two fighters are the ones that the benchmark uses. */
export async function crowdedTable({ cards, combatants }, options) {
  const names = Array.from({ length: combatants }, (_, index) => `Fighter ${index}`);
  const actors = Object.fromEntries(
    names.map((name, index) => [name, fighter(index ? "creature" : "investigator")]),
  );
  const table = await openTable({ actors, ...options });
  await table.startFight(Object.fromEntries(names.map((name) => [name, "firearms"])));

  const [actor, target] = Object.values(table.uuids);
  const attack = () => table.act(table.player, "attack", { actor, target, spend: 0 }, 6, 1);
  const { _id, ...card } = (await attack()).message.toObject();
  const copies = Array.from({ length: cards - table.gm.game.messages.size }, () => card);
  await table.world.run(table.gm.ChatMessage.createDocuments(copies));
  await table.world.idle();
  return { ...table, attack };
}

export const SMALL = { cards: 200, combatants: 10 };
export const LARGE = { cards: 2000, combatants: 100 };
