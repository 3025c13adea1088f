import { deprecated, guarded, runtime } from "./runtime.js";

export function createHooks() {
  const events = {};
  let lastId = 0;

  function run(hook, entry, args) {
    if (entry.once) hooks.off(hook, entry.id);
    return guarded(`the ${hook} hook`, () => entry.fn(...args));
  }

  const hooks = {
    events,
    on(hook, fn, { once = false } = {}) {
      if (hook === "renderChatMessage") deprecated("The renderChatMessage hook", "renderChatMessageHTML");
      // A new array, so that a call in progress keeps the list that it started with.
      events[hook] = [...(events[hook] ?? []), { hook, id: ++lastId, fn, once }];
      return lastId;
    },
    once: (hook, fn) => hooks.on(hook, fn, { once: true }),
    off(hook, fn) {
      events[hook] = (events[hook] ?? []).filter((entry) => entry.id !== fn && entry.fn !== fn);
    },
    callAll(hook, ...args) {
      for (const entry of events[hook] ?? []) run(hook, entry, args);
      return true;
    },
    /** Only a synchronous `false` cancels. */
    call: (hook, ...args) => (events[hook] ?? []).every((entry) => run(hook, entry, args) !== false),
    onError(location, error, { notify = null } = {}) {
      runtime.onError(error, location);
      if (notify) ui.notifications[notify](error.message, { console: false });
    },
  };
  return hooks;
}
