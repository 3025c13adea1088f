import { actorAt } from "../documents/find";
import type { CastMember } from "../models/messages";
import { fightersIn, type Line } from "../rules/report";
import { GM_ONLY } from "../rules/sum";

export function castMember(id: string): CastMember | undefined {
  const actor = actorAt(id);
  if (!actor) return undefined;
  if (actor.type !== "creature") return { id, name: actor.tableName };
  const knownTo = game.users.filter((user) => !user.isGM && actor.isKnownTo(user)).map((user) => user.id);
  return { id, name: actor.tableName, knownTo, ...(actor.isUnseen && { unseen: true }) };
}

/** Who appears in these lines, under what name, and who may know their numbers as of now. */
export function castOf(lines: readonly Line[]): CastMember[] {
  return fightersIn(lines).flatMap((id) => (id === GM_ONLY ? [] : (castMember(id) ?? [])));
}
