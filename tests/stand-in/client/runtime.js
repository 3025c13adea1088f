/** This tab's link to whatever hosts it. `boot` fills it in. */
export const runtime = {
  generation: 13,
  manifest: null,
  routePrefix: "",
  random: Math.random,
  onError: null,
  clientStorage: null,
  interface: null,
  documentsReady: false,
  interfaceReady: false,
};

/** Names that promises, serialisers and test runners probe for on any object. */
const PROBES = [
  "then",
  "toJSON",
  "asymmetricMatch",
  "$$typeof",
  "nodeType",
  "tagName",
  "hasAttribute",
  "toHTML",
];

/**
 * Makes reading a missing member throw; `optional` lists those that Foundry itself may lack.
 * The trap is the prototype, so members that exist cost nothing extra and new ones can be assigned.
 */
export function strict(name, members, optional = []) {
  const trap = new Proxy(Object.getPrototypeOf(members), {
    get(target, key, receiver) {
      if (typeof key === "symbol" || key in target) return Reflect.get(target, key, receiver);
      if (PROBES.includes(key) || key.startsWith("@@") || optional.includes(key)) return undefined;
      throw new Error(`${name}.${key} is not in the V${runtime.generation} stand-in, or not yet.`);
    },
  });
  return Object.setPrototypeOf(members, trap);
}

/** Throws when an API of one generation is used on the other, where it is missing or deprecated. */
export function onlyOn(generation, name) {
  if (runtime.generation === generation) return;
  throw new Error(`${name} belongs to V${generation}; this is V${runtime.generation}.`);
}

export function deprecated(name, replacement) {
  throw new Error(`${name} is deprecated; use ${replacement}.`);
}

/** Calls code whose failure must not stop the caller, and records a throw or a rejection as a client error. */
export function guarded(location, call) {
  try {
    const result = call();
    if (result instanceof Promise) result.catch((error) => Hooks.onError(location, error));
    return result;
  } catch (error) {
    Hooks.onError(location, error);
    return undefined;
  }
}
