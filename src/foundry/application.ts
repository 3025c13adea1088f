type Part = foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart;
type Base = foundry.applications.api.HandlebarsApplicationMixin.BaseClass;

declare class HandlebarsMembers {
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- TypeScript demands it of a mixin's constructor
  constructor(...args: any[]);
  static PARTS: Record<string, Part>;
  get parts(): Record<string, HTMLElement>;
  protected _preparePartContext(partId: string, context: object, options: object): Promise<object>;
}

/** Foundry's Handlebars mixin. Its own type overflows the type checker on a document sheet, hence the cast. */
export function withHandlebars<B extends Base>(base: B): typeof HandlebarsMembers & B {
  return foundry.applications.api.HandlebarsApplicationMixin(base) as unknown as typeof HandlebarsMembers & B;
}
