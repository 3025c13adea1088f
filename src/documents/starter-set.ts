import { setting, trackedPools } from "../foundry/settings";
import { notify, t } from "../foundry/text";
import { AbilityModel } from "../models/items";
import { isVital } from "../rules/fighter";

export function abilityKeyOf(item: { system: object }): string | undefined {
  return item.system instanceof AbilityModel ? item.system.key : undefined;
}

/** An ability for each tracked pool that is not among these keys. Like Sanity, it does not refresh until the GM says so. */
export function missingPools(keys: readonly (string | undefined)[]): Item.CreateData[] {
  return trackedPools()
    .filter(({ key }) => !keys.includes(key))
    .map(({ key, name }) => ({
      _id: foundry.utils.randomID(),
      name,
      type: "ability",
      system: { key, refresh: "never" },
    }));
}

async function starterPackItems(): Promise<Item.Implementation[]> {
  const name = setting("starterPack");
  const pack = name ? game.packs.get(name) : undefined;
  if (name && !pack) notify("warn", t("CASEFILE.StarterPackGone", { name }));
  const documents = (await pack?.getDocuments()) ?? [];
  return documents.filter((each) => each instanceof Item);
}

/** What a new investigator arrives with: one of each ability in the GM's chosen compendium, and its other items. */
export async function starterItems(): Promise<Item.CreateData[]> {
  const keys: string[] = [];
  const items = (await starterPackItems()).filter((item) => {
    const key = abilityKeyOf(item);
    return key === undefined || (!isVital(key) && !keys.includes(key) && keys.push(key));
  });
  // They join an actor's data as an update, to which Foundry need not add defaults, so each is made whole here.
  const pools = missingPools(keys).map((data) => new Item.implementation(data));
  return [...items, ...pools].map((item) => ({ ...item.toObject(), folder: null }));
}
