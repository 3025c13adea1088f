import { drawActors } from "./draw-actors.js";
import { drawStep } from "./draw-steps.js";
import { Model } from "./model.js";
import { seededRandom } from "../support/random.js";

/**
 * The scenario that a seed names, with the reference model's expectations after every step, and the rules that it reaches.
 */
export function randomFight(seed) {
  const random = seededRandom(seed);
  const settings = {
    playerFacing: random.chance(0.6),
    attackDifficulty: random.pick(["quick", "spend"]),
    staggeredHindersAttacks: random.chance(0.6),
  };
  const actors = drawActors(random);
  const model = new Model({ settings, actors });
  const steps = [];
  const length = random.between(12, 36);
  while (steps.length < length) steps.push(model.play(drawStep(random, model, steps.at(-1))));
  // Through JSON, as a file would be: it drops the fields left undefined.
  const scenario = JSON.parse(JSON.stringify({ title: `Random fight ${seed}`, settings, actors, steps }));
  return { scenario, features: model.features };
}
