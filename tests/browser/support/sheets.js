/** Set-up and look-ups that the tests of sheets, drag and drop and the hotbar share. */
import { expect } from "@playwright/test";
import { notifications } from "./foundry.js";
import { SYSTEM_ID } from "./test.js";

export const [LIMITED, OBSERVER, OWNER] = [1, 2, 3];

export function join(table, user, options = {}) {
  return table.join(user, { noCanvas: true, ...options });
}

export function createActor(page, data) {
  return page.evaluate(async (actor) => (await Actor.create(actor)).uuid, data);
}

export function createItem(page, data, parent) {
  return page.evaluate(
    async ([item, uuid]) => (await Item.create(item, uuid ? { parent: fromUuidSync(uuid) } : {})).uuid,
    [data, parent],
  );
}

/** The uuid of an entry in one of the system's compendia. */
export function packEntry(page, pack, name) {
  return page.evaluate(
    async ([id, wanted]) => (await game.packs.get(id).getIndex()).getName(wanted).uuid,
    [`${SYSTEM_ID}.${pack}`, name],
  );
}

async function imported(page, pack, name, level) {
  return page.evaluate(
    async ([uuid, ownership]) =>
      (await Actor.create({ ...(await fromUuid(uuid)).toObject(), ownership })).uuid,
    [await packEntry(page, pack, name), { default: level }],
  );
}

export const marlo = (page, level = OWNER) => imported(page, "investigators", "Marlo Quennell", level);
export const creature = (page, name, level = 0) => imported(page, "creatures", name, level);

export function itemOf(page, actor, name) {
  return page.evaluate(([uuid, wanted]) => fromUuidSync(uuid).items.getName(wanted).uuid, [actor, name]);
}

export function update(page, uuid, changes) {
  return page.evaluate(async ([id, data]) => void (await fromUuidSync(id).update(data)), [uuid, changes]);
}

export function setSetting(page, key, value) {
  return page.evaluate(async (args) => void (await game.settings.set(...args)), [SYSTEM_ID, key, value]);
}

/** An assertion, which waits, on a document's stored value. */
export function expectStored(page, uuid, path) {
  const read = ([id, at]) => foundry.utils.getProperty(fromUuidSync(id).toObject(), at);
  return expect.poll(() => page.evaluate(read, [uuid, path]), path);
}

export { button } from "./casefile.js";

export function field(scope, name) {
  return scope.getByRole("textbox", { name, exact: true });
}

export async function enter(scope, name, text) {
  await field(scope, name).fill(text);
  await field(scope, name).press("Enter");
}

export function row(sheet, name) {
  return sheet.locator("[data-item-id]").filter({ has: sheet.page().getByText(name, { exact: true }) });
}

export function namesIn(sheet, section) {
  return sheet.locator(`section[data-key="${section}"] [data-item-id] .link`);
}

export function expectNotice(page, text) {
  return expect(notifications(page).filter({ hasText: text }).first()).toBeVisible();
}

export function actionDialog(page) {
  return page.locator(".casefile-action-dialog");
}
