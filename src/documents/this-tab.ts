// A hook's `userId` is the same in every tab of one user, so work that must follow a write once needs the tab.
// Foundry sends an operation's options to every client, and runs its `pre` hook in the writing tab alone.

const MARK = "casefileTab";

let tab: string | undefined;

/** Call from a `preCreate`, `preUpdate` or `preDelete` hook. */
export function markAsThisTabs(options: object): void {
  Object.assign(options, { [MARK]: (tab ??= foundry.utils.randomID()) });
}

/** A write that skipped the hooks has no mark, and counts as every tab's of its user. */
export function isThisTabs(options: object, userId: string): boolean {
  return userId === game.user.id && (!(MARK in options) || options[MARK] === tab);
}
