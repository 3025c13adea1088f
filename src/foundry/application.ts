import { keepKeys } from "./keyboard";

type Part = foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart;
type Base = foundry.applications.api.HandlebarsApplicationMixin.BaseClass;

declare class HandlebarsMembers {
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- TypeScript demands it of a mixin's constructor
  constructor(...args: any[]);
  static PARTS: Record<string, Part>;
  get parts(): Record<string, HTMLElement>;
  protected _preparePartContext(partId: string, context: object, options: object): Promise<object>;
}

/** The base of all our windows: Foundry's Handlebars mixin, with controls that answer the keyboard. */
export function withHandlebars<B extends Base>(base: B): typeof HandlebarsMembers & B {
  // The mixin's own type overflows the type checker on a document sheet, hence the casts.
  const mixed = foundry.applications.api.HandlebarsApplicationMixin(base) as unknown;
  class CasefileWindow extends (mixed as typeof foundry.applications.api.ApplicationV2) {
    protected override _attachFrameListeners(): void {
      super._attachFrameListeners();
      keepKeys(this.element);
    }
  }
  return CasefileWindow as unknown as typeof HandlebarsMembers & B;
}
