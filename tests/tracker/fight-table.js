import { expect, onTestFinished } from "vitest";
import { createWorld } from "../stand-in/node/index.js";

export const GENERATIONS = [13, 14];
export const SYSTEM_ID = "gumshoe-casefile";

const USERS = [
  { name: "GM", role: "gm" },
  { name: "Player", role: "player" },
];

/** A GM and a player. The test fails if either meets an error or attempts a write that the server refuses. */
export async function openFightTable(generation, options = {}) {
  const world = await createWorld({ generation, users: USERS, ...options });
  const [gm, player] = [await world.join("GM"), await world.join("Player")];
  onTestFinished(() => expect([...world.errors, ...world.refusals]).toEqual([]));

  /** Waits for a step, and for all that follows from it on every client. */
  async function act(step) {
    const result = await world.run(step);
    await world.idle();
    return result;
  }

  /** Has a pistol and a Firearms rating. Names that begin with a vowel are the player's investigators. */
  function fighter(name, rating, more = {}) {
    const isPlayers = /^[AEIOU]/.test(name);
    const items = [
      { name: "Firearms", type: "ability", system: { rating, pool: rating } },
      { name: "Pistol", type: "weapon", system: { kind: "pistol", ability: "firearms" } },
    ];
    const ownership = isPlayers ? { [player.userId]: 3 } : {};
    return act(
      gm.Actor.create({ name, type: isPlayers ? "investigator" : "creature", items, ownership, ...more }),
    );
  }

  async function join(combat, ratings) {
    const data = [];
    for (const [name, rating] of Object.entries(ratings)) {
      data.push({ actorId: (gm.game.actors.getName(name) ?? (await fighter(name, rating))).id });
    }
    return act(combat.createEmbeddedDocuments("Combatant", data));
  }

  /** `ratings` gives each fighter's Firearms by name, in joining order. */
  async function fight(ratings, { start = true } = {}) {
    const combat = await act(gm.Combat.create({}));
    await join(combat, ratings);
    if (start) await act(combat.startCombat());
    return combat;
  }

  const seenBy = (client, combat) => client.game.combats.get(combat.id);

  /** Such as "Ann *Bob Cy", where the star has the turn. Every connected client must agree on it. */
  function order(combat) {
    const views = world.clients
      .filter(({ connected }) => connected)
      .map((client) => seenBy(client, combat))
      .map(({ turns, combatant }) =>
        turns.map((each) => (each === combatant ? "*" : "") + each.name).join(" "),
      );
    expect(new Set(views).size, views.join(" / ")).toBe(1);
    return views[0];
  }

  const setPool = (name, pool) =>
    act(gm.game.actors.getName(name).items.getName("Firearms").update({ system: { pool } }));
  const requests = (kind) =>
    gm.game.messages.filter(({ system }) => system.intent?.kind === kind).map(({ system }) => system.intent);

  return { world, gm, player, act, fighter, join, fight, seenBy, order, setPool, requests };
}

export const row = (combat, name) => combat.turns.find((each) => each.name === name);
