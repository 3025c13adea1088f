import { type Change, STATE_FIELDS } from "../rules/changes";
import type { Prompt } from "../rules/prompts";

/** Marks a write as the rules' own, so that it is not taken for a hand edit. */
export const BY_THE_RULES = { casefile: true };

export function isByTheRules(options: object): boolean {
  return "casefile" in options;
}

const PATHS = new Map<string, string>([
  ["health", "health.value"],
  ["stability", "stability.value"],
  ["stabilityRating", "stability.max"],
  ...STATE_FIELDS.map((field) => [field, field] as const),
]);

export function splitField(field: string): { part: string; id: string } {
  const [part = "", id = ""] = field.split(":");
  return { part, id };
}

/** The update to an actor's `system` that makes these changes. Changes to its items are left out. */
export function systemUpdate(
  changes: readonly Change[],
  prompts: readonly Prompt[],
): Record<string, unknown> {
  const update: Record<string, unknown> = {};
  let waiting = prompts;
  for (const { field, after } of changes) {
    const { part, id } = splitField(field);
    const path = PATHS.get(field);
    if (path) foundry.utils.setProperty(update, path, after);
    if (part !== "prompt") continue;
    // A `prompt:` field holds a prompt, or null for none.
    waiting = [...waiting.filter((prompt) => prompt.id !== id), ...(after ? [after as Prompt] : [])];
    update["prompts"] = waiting;
  }
  return update;
}

/** The prompts that these changes leave open, each with its actor. */
export function promptsRaised(changes: readonly Change[]): (Prompt & { actor: string })[] {
  // A `prompt:` field holds a prompt, or null for none.
  return changes.flatMap(({ actor, field, after }) =>
    splitField(field).part === "prompt" && after ? { ...(after as Prompt), actor } : [],
  );
}
