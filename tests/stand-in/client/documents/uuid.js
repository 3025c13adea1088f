import { COLLECTION_NAMES } from "../wire.js";

export const getDocumentClass = (documentName) => CONFIG[documentName].documentClass;

export function parseUuid(uuid, { relative } = {}) {
  if (typeof uuid !== "string" || !uuid) return null;
  if (uuid.startsWith(".") && relative) {
    const sibling = uuid.lastIndexOf(".") === 0;
    return parseUuid(sibling ? relative.uuid.replace(/\.\w+$/, uuid) : relative.uuid + uuid);
  }
  const parts = uuid.split(".");
  const pack = parts[0] === "Compendium" ? parts.splice(0, 3).slice(1).join(".") : null;
  const [documentType, documentId, ...embedded] = parts;
  const known = Object.hasOwn(COLLECTION_NAMES, parts.at(-2) ?? "");
  return {
    uuid,
    collection: pack ? game.packs.get(pack) : game.collections.get(documentType),
    embedded,
    type: known ? parts.at(-2) : undefined,
    id: parts.at(-1),
    primaryType: embedded.length ? documentType : undefined,
    primaryId: embedded.length ? documentId : undefined,
    documentType,
    documentId,
  };
}

function descend(primary, embedded, strict = true) {
  let document = primary;
  for (let i = 0; document && i < embedded.length; i += 2) {
    if (embedded[i] === "Actor" && document.isLinked && strict)
      throw new Error("A linked token has no embedded Actor.");
    if (embedded[i] === "Actor") document = document.isLinked ? null : document.actor;
    else document = document.collections[COLLECTION_NAMES[embedded[i]]]?.get(embedded[i + 1]);
  }
  return document ?? null;
}

/** A compendium document that is not loaded comes back as its index entry. */
export function fromUuidSync(uuid, { relative, strict = true } = {}) {
  const { collection, documentType, documentId, embedded } = parseUuid(uuid, { relative }) ?? {};
  if (!collection) return null;
  if (!collection.index) return descend(collection.get(documentId), embedded);
  if (embedded.length) {
    if (!strict) return null;
    throw new Error(`fromUuidSync cannot retrieve ${uuid}, which is embedded in a compendium document.`);
  }
  if (documentType === "Folder") return collection.folders.get(documentId) ?? null;
  return collection.get(documentId) ?? collection.index.get(documentId) ?? null;
}

export async function fromUuid(uuid, options) {
  const { collection, documentType, documentId, embedded } = parseUuid(uuid, options) ?? {};
  if (!collection?.index || documentType === "Folder") return fromUuidSync(uuid, options);
  return descend(await collection.getDocument(documentId), embedded);
}

/** Finds a document that this client already holds, in the world or in a pack. */
export function findLoaded(uuid) {
  const { collection, documentId, embedded } = parseUuid(uuid);
  return descend(collection?.get(documentId), embedded, false);
}
