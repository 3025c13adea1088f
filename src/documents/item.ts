import { AbilityModel, WeaponModel } from "../models/items";
import { RULE_KEYS } from "../rules/abilities";
import { refusesLaterFormat } from "./format";

const ICONS: Record<string, string> = { ability: "book", weapon: "sword", armor: "shield", gear: "item-bag" };

export class CasefileItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  static override getDefaultArtwork(data: Item.CreateData): { img: string } {
    return { img: `icons/svg/${ICONS[data.type] ?? "item-bag"}.svg` };
  }

  protected override async _preCreate(
    data: Item.CreateData,
    options: Item.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    return refusesLaterFormat(this.parent) ? false : super._preCreate(data, options, user);
  }

  protected override async _preUpdate(
    changed: Item.UpdateData,
    options: Item.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if (refusesLaterFormat(this, this.parent)) return false;
    const system: unknown = this.system;
    if (
      changed.name &&
      changed.name !== this.name &&
      system instanceof AbilityModel &&
      this.#isReliedOn(system.key)
    ) {
      // A key that followed the name stays as it was, so that Firearms renamed is still Firearms to the rules.
      const key: unknown = foundry.utils.getProperty(changed, "system.key");
      if (!key) foundry.utils.setProperty(changed, "system.key", system.key);
    }
    return super._preUpdate(changed, options, user);
  }

  protected override async _preDelete(
    options: Item.Database.PreDeleteOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    return refusesLaterFormat(this.parent) ? false : super._preDelete(options, user);
  }

  #isReliedOn(key: string): boolean {
    const usesIt = ({ system }: { system: object }): boolean =>
      system instanceof WeaponModel && system.ability === key;
    return RULE_KEYS.includes(key) || (this.parent?.items.some(usesIt) ?? false);
  }
}
