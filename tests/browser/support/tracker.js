import { createCombat, openTab } from "./foundry.js";
import { expect } from "./test.js";

/** Has a pistol and Firearms. An investigator belongs to Player 1. Resolves the uuid. */
export function createFighter(gm, name, type, rating, more = {}) {
  return gm.evaluate(
    async ([data, firearms]) => {
      const items = [
        { name: "Firearms", type: "ability", system: { rating: firearms, pool: firearms } },
        { name: "Pistol", type: "weapon", system: { kind: "pistol", ability: "firearms" } },
      ];
      const ownership = data.type === "investigator" ? { [game.users.getName("Player 1").id]: 3 } : {};
      return (await Actor.create({ items, ownership, ...data })).uuid;
    },
    [{ name, type, ...more }, rating],
  );
}

export function updateDocument(page, uuid, changes) {
  return page.evaluate(
    async ([wanted, data]) => void (await fromUuidSync(wanted).update(data)),
    [uuid, changes],
  );
}

/** Ann (Firearms 8), Thug (6) and the untrained Eve, in a combat that has not begun, with no scene. */
export async function threeFighters(gm) {
  const ann = await createFighter(gm, "Ann", "investigator", 8);
  const thug = await createFighter(gm, "Thug", "creature", 6);
  const eve = await createFighter(gm, "Eve", "investigator", 0);
  await createCombat(gm, [eve, thug, ann]);
  return { ann, thug, eve };
}

/** Joins, and resolves the page with its tracker open. */
export async function joinAtTracker(table, name) {
  const page = await table.join(name);
  return [page, await openTab(page, "combat")];
}

export function rowOf(tracker, name) {
  return tracker.locator(".combatant", { has: tracker.page().locator(".name", { hasText: name }) });
}

export function expectOrder(tracker, names) {
  return expect(tracker.locator(".combatant .name")).toHaveText(names);
}

export { button } from "./casefile.js";
