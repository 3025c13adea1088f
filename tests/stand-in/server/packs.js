const INDEX_FIELDS = ["_id", "name", "img", "type", "sort", "folder"];
const parsed = new WeakMap();

const withoutKeys = (source) => JSON.parse(JSON.stringify(source, (k, v) => (k === "_key" ? undefined : v)));

/** Splits a pack's sources into documents and folders. Worlds share the result, since a system's pack is locked. */
export function readSources(sources, documentName) {
  if (!parsed.has(sources)) {
    const contents = { documents: new Map(), folders: new Map() };
    for (const source of sources) {
      const isFolder = source._key ? source._key.startsWith("!folders!") : source.type === documentName;
      contents[isFolder ? "folders" : "documents"].set(source._id, withoutKeys(source));
    }
    parsed.set(sources, contents);
  }
  return parsed.get(sources);
}

/** What a client learns of a pack on joining: the index holds a few fields, never `system`. */
export function describePack({ metadata, documents, folders }) {
  const entry = (source) => Object.fromEntries(INDEX_FIELDS.map((key) => [key, source[key]]));
  return { metadata, index: [...documents.values()].map(entry), folders: [...folders.values()] };
}
