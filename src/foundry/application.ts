import { keepKeys } from "./keyboard";

type Mixin = typeof foundry.applications.api.HandlebarsApplicationMixin;

/** What the mixin adds, as far as our windows use it. Its own type overflows the checker on a document sheet. */
declare class Templated {
  static PARTS: Record<string, foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart>;
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- TypeScript demands it of a mixin's constructor
  constructor(...anything: any[]);
  readonly parts: Record<string, HTMLElement>;
  protected _preparePartContext(part: string, shared: object, renderOptions: object): Promise<object>;
}

/** The base of all our windows: Foundry's Handlebars mixin, with controls that answer the keyboard. */
export function withHandlebars<App extends Parameters<Mixin>[0]>(app: App): typeof Templated & App {
  // Both casts put `Templated` in place of the mixin's own type.
  const mixed = foundry.applications.api.HandlebarsApplicationMixin(app) as unknown;
  class CasefileWindow extends (mixed as typeof foundry.applications.api.ApplicationV2) {
    protected override _attachFrameListeners(): void {
      super._attachFrameListeners();
      keepKeys(this.element);
    }
  }
  return CasefileWindow as unknown as typeof Templated & App;
}
