import type { CasefileActor } from "./actor";
import { actorsIn } from "./fights";
import { actorAt } from "./find";
import { asStatus } from "./statuses";

/** Unlinked tokens inherit their base actor's icons, though their Health may be their own. */
async function mirror(actor: CasefileActor): Promise<void> {
  await actor.mirrorStatuses();
  if (actor.isToken) return;
  for (const token of actor.getDependentTokens()) if (!token.actorLink) await token.actor?.mirrorStatuses();
}

/** Whoever changes an actor, by any route, keeps its status icons true. */
export function keepStatusesMirrored(): void {
  const onActor = (actor: CasefileActor, userId: string): void => {
    if (userId === game.user.id) void mirror(actor);
  };
  const onEffect = (effect: ActiveEffect.Implementation, _options: object, userId: string): void => {
    if (effect.parent instanceof Actor && [...effect.statuses].some(asStatus)) onActor(effect.parent, userId);
  };
  Hooks.on("createActor", (actor, _options, userId) => onActor(actor, userId));
  Hooks.on("updateActor", (actor, changed, _options, userId) => changed.system && onActor(actor, userId));
  Hooks.on("createActiveEffect", onEffect);
  Hooks.on("deleteActiveEffect", onEffect);
  // Surprise wears off with round 1.
  Hooks.on("updateCombat", (combat, changed) => {
    if (changed.round === undefined || !game.user.isActiveGM) return;
    for (const uuid of actorsIn(combat)) void actorAt(uuid)?.mirrorStatuses();
  });
}
