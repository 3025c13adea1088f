/** For core's own small windows: `_build(context, options)` returns the elements to show. */
export function BuiltApplicationMixin(BaseApplication) {
  return class BuiltApplication extends BaseApplication {
    async _renderHTML(context, options) {
      return [await this._build(context, options)].flat(Infinity).filter(Boolean);
    }

    _replaceHTML(elements, content) {
      content.replaceChildren(...elements);
    }
  };
}
