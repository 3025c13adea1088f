import { openTable } from "../support/table.js";
import { figure } from "./figure.js";

const rifle = { kind: "rifle", ability: "firearms", damage: 1, tracksAmmo: true, ammo: { value: 5, max: 5 } };
const fighter = (type) => ({
  type,
  health: [0, 12],
  armor: 1,
  halves: "firearms",
  abilities: { firearms: 9, stability: [0, 6] },
  weapons: { "Bolt-action hunting rifle": rifle },
  system: { surprised: true, nextRoll: { difficulty: 1, damage: 1, reason: "Thick fog off the river" } },
});

async function asUnlinkedToken({ gm, world }, uuid) {
  const scene = gm.game.scenes.contents[0] ?? (await gm.Scene.create({ name: "Docks" }));
  const data = await gm.fromUuidSync(uuid).getTokenDocument({ actorLink: false });
  const [token] = await scene.createEmbeddedDocuments("Token", [data.toObject()]);
  await world.idle();
  return token.actor.uuid;
}

/** The costliest attacks: between unlinked tokens, with every penalty, a range cost, One Gun and ammunition. */
async function costOf(playerFacing, attacker, defender) {
  const actors = { "Dr Ines Okoro-Vale": fighter("investigator"), "Churchyard Warden": fighter("creature") };
  const table = await openTable({ settings: { playerFacing, attackDifficulty: "spend" }, actors });
  const uuids = Object.values(table.uuids);
  const [actor, target] = [
    await asUnlinkedToken(table, uuids[attacker]),
    await asUnlinkedToken(table, uuids[defender]),
  ];

  const from = table.world.writes.length;
  const options = { actor, target, range: "extreme", oneGun: true, spend: 5 };
  const { status, message } = await table.act(table.gm, "attack", options, 6, 3);
  if (status !== "done" || !message.system.ruling.changes.some((change) => change.actor === target)) {
    throw new Error("The measured attack did not land.");
  }
  const writes = table.world.writes.slice(from).filter(({ documentName }) => documentName !== "ActiveEffect");
  const onCard = writes.filter(({ documentName }) => documentName === "ChatMessage").length;
  const on = (uuid) =>
    writes.filter((write) => JSON.stringify([write.ids, write.parentUuid]).includes(uuid.split(".")[3]))
      .length;
  if (on(actor) + on(target) + onCard !== writes.length) throw new Error("A write went uncounted.");
  return {
    onCard,
    onActor: Math.max(on(actor), on(target)),
    bytes: Buffer.byteLength(JSON.stringify(message.toObject())),
  };
}

export async function attackCost() {
  const costs = [await costOf(false, 0, 1), await costOf(false, 1, 0), await costOf(true, 1, 0)];
  const most = (key) => Math.max(...costs.map((cost) => cost[key]));
  return [
    figure("Writes for each actor that an attack changes", most("onActor"), "writes", 3),
    figure("Writes for an attack's card", most("onCard"), "writes", 3),
    figure("Stored size of an attack's card", most("bytes"), "bytes", 4000),
  ];
}
