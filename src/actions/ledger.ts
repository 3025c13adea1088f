import type { CasefileActor } from "../documents/actor";
import { actorAt } from "../documents/find";
import { isFromLaterRelease } from "../documents/format";
import { splitField, systemUpdate } from "../documents/stored-changes";
import type { Change } from "../rules/changes";

/** One write to the server. It looks at the document only when its turn comes, and skips what is already done. */
export type Write = () => Promise<unknown> | undefined;

const ITEM_VALUES: Record<string, (value: unknown) => object> = {
  pool: (pool) => ({ pool }),
  ammo: (value) => ({ ammo: { value } }),
};

const isStamped = ({ system }: { system: object }, stamp: string): boolean =>
  "stamp" in system && system.stamp === stamp;

function itemWrites(actor: CasefileActor, changes: readonly Change[], stamp: string): Write[] {
  const byItem = changes.map((change) => ({ ...splitField(change.field), after: change.after }));
  const weapons = byItem.filter(({ part }) => part === "weapon");
  const valuesOf = (id: string): object =>
    Object.assign({ stamp }, ...byItem.map((each) => each.id === id && ITEM_VALUES[each.part]?.(each.after)));

  const create: Write = () => {
    const arrivals = weapons.flatMap(({ id, after }) => {
      if (!(after instanceof Object) || actor.items.has(id)) return [];
      const data = { ...after, _id: id, type: "weapon" };
      return foundry.utils.mergeObject(data, { system: valuesOf(id) }, { inplace: false });
    });
    // The record holds the item as it was stored.
    const data = arrivals as Item.CreateData[];
    return data.length ? actor.createEmbeddedDocuments("Item", data, { keepId: true }) : undefined;
  };
  const update: Write = () => {
    const updates = byItem
      .filter(({ part, id }) => part in ITEM_VALUES && !weapons.some((weapon) => weapon.id === id))
      .filter(({ id }) => !isStamped(actor.items.get(id) ?? { system: { stamp } }, stamp))
      .map(({ id }) => ({ _id: id, system: valuesOf(id) }));
    return updates.length ? actor.updateEmbeddedDocuments("Item", updates) : undefined;
  };
  const remove: Write = () => {
    const ids = weapons.filter(({ id, after }) => !after && actor.items.has(id)).map(({ id }) => id);
    return ids.length ? actor.deleteEmbeddedDocuments("Item", ids) : undefined;
  };
  return [create, update, remove];
}

function actorWrite(actor: CasefileActor, changes: readonly Change[], stamp: string): Write {
  return () => {
    const system = systemUpdate(changes, actor.model?._source.prompts ?? []);
    if (isStamped(actor, stamp) || !Object.keys(system).length) return undefined;
    return actor.applyRules({ ...system, stamp });
  };
}

/**
 * The writes that make recorded changes. Each document takes the request's id in the same update as its
 * changes, so the list can be run again after a crash and nothing is applied twice.
 */
export function writesFor(changes: readonly Change[], stamp: string): Write[] {
  return [...new Set(changes.map(({ actor }) => actor))].flatMap((uuid) => {
    const actor = actorAt(uuid);
    if (!actor || isFromLaterRelease(actor)) return [];
    const own = changes.filter((change) => change.actor === uuid);
    const writes = [
      ...itemWrites(actor, own, stamp),
      actorWrite(actor, own, stamp),
      () => actor.mirrorStatuses(),
    ];
    // An actor may be deleted between two writes.
    return writes.map((write) => () => (actorAt(uuid) ? write() : undefined));
  });
}
