/** "Thug 2" is a Thug too, so a copy of it becomes "Thug 3" and not "Thug 2 2". */
function stemOf(name: string, taken: ReadonlySet<string>): string {
  const stem = name.replace(/ \d+$/, "");
  return taken.has(stem) ? stem : name;
}

/**
 * Gives a creature's second token on a scene the name "Thug 2", which then holds on the map, in the tracker and
 * on cards. Foundry's own numbering would also number the first, and passes over pasted copies.
 */
export function numberLikeTokens(): void {
  /** Names given to tokens that are on their way to the server, as when several are pasted at once. */
  const promised = new Set<string>();
  Hooks.on("createToken", () => promised.clear());
  Hooks.on("preCreateToken", (token) => {
    if (token.actorLink || game.actors.get(token.actorId ?? "")?.type !== "creature") return;
    const taken = new Set([...promised, ...(token.parent?.tokens.map(({ name }) => name) ?? [])]);
    const stem = stemOf(token.name, taken);
    let name = token.name;
    for (let number = 2; taken.has(name); number++) name = `${stem} ${number}`;
    promised.add(name);
    if (name !== token.name) token.updateSource({ name });
  });
}
