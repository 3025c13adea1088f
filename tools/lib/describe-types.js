import { createWorld } from "#tests/stand-in/node/index.js";
import { readManifest } from "./project.js";

/**
 * Each type that the manifest declares, with the defaults of its data model, laid out as template.json.
 * @returns {Promise<Record<string, object>>}
 */
export async function describeTypes() {
  const world = await createWorld({ packs: {} });
  const { CONFIG } = await world.join("GM");
  const described = Object.entries(readManifest().documentTypes).map(([documentName, declared]) => {
    const types = Object.keys(declared);
    const defaults = types.map((type) => [type, CONFIG[documentName].dataModels[type].cleanData({})]);
    return [documentName, { types, ...Object.fromEntries(defaults) }];
  });
  return JSON.parse(JSON.stringify(Object.fromEntries(described)));
}
