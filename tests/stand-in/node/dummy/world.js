import { fileURLToPath } from "node:url";
import { createWorld } from "../index.js";

const dummy = {
  entry: fileURLToPath(new URL("system.js", import.meta.url)),
  manifest: {
    id: "dummy",
    version: "1.0.0",
    documentTypes: { Actor: { hero: {} }, Item: { tool: {} } },
    primaryTokenAttribute: "life",
    packs: [{ name: "tools", label: "Tools", type: "Item" }],
  },
  translations: { DUMMY: { Hero: { FIELDS: { life: { max: { label: "Most life" } } } } } },
  packs: {
    tools: [
      { _key: "!folders!folder0000000001", _id: "folder0000000001", name: "Shed", type: "Item" },
      {
        _key: "!items!spade00000000001",
        _id: "spade00000000001",
        name: "Spade",
        type: "tool",
        folder: "folder0000000001",
        system: { uses: 3 },
      },
    ],
  },
  users: [
    { name: "GM", role: "gm" },
    { name: "Ann", role: "player" },
  ],
};

export const dummyWorld = (options) => createWorld({ ...dummy, ...options });

/** The dummy system with the GM and Ann connected, and a hero that only the GM owns. */
export async function dummyTable(options) {
  const world = await dummyWorld(options);
  const gm = await world.join("GM");
  const ann = await world.join("Ann");
  const hero = await world.run(
    gm.Actor.create({ name: "Hero", type: "hero", items: [{ name: "Saw", type: "tool" }] }),
  );
  await world.idle();
  return { world, gm, ann, hero };
}
