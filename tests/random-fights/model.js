import { expectation, newFighter } from "./model-fighter.js";
import { Refused, STEPS } from "./model-steps.js";

const DEFAULT_SETTINGS = { playerFacing: false, attackDifficulty: "quick", staggeredHindersAttacks: true };

/** Plays scenario steps on plain objects. Each step runs on a copy, so a refusal and an undo are a matter of keeping the old one. */
export class Model {
  /** The rules and refusals that the steps so far have reached. */
  features = new Set();
  inFight = false;
  #history = [];

  constructor({ settings, actors }) {
    this.settings = { ...DEFAULT_SETTINGS, ...settings };
    this.fighters = Object.fromEntries(
      Object.entries(actors).map(([name, actor]) => [name, newFighter(actor)]),
    );
    this.weaponNames = Object.values(actors).flatMap((actor) => Object.keys(actor.weapons ?? {}));
  }

  /** Plays a step, and returns it with everything that a scenario can expect of it. */
  play(step) {
    let outcome;
    try {
      outcome = step.do === "undo" ? this.#undo() : this.#act(step);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.features.add(`refused: ${error.message}`);
      outcome = { refused: true };
    }
    const expect = Object.entries(this.fighters).map(([name, it]) => [
      name,
      expectation(it, this.weaponNames),
    ]);
    return { ...step, ...outcome, expect: Object.fromEntries(expect) };
  }

  #act(step) {
    const fighters = structuredClone(this.fighters);
    const seen = [];
    const saw = (...report) => (report.length === 1 || report[1]) && seen.push(report[0]);
    const outcome = STEPS[step.do]({ settings: this.settings, fighters }, step, saw);
    if (step.do === "startFight" || step.do === "endFight") {
      this.#history = [];
      this.inFight = step.do === "startFight";
    } else this.#history.push({ step: step.do, fighters: this.fighters });
    this.fighters = fighters;
    for (const feature of seen) this.features.add(feature);
    return outcome;
  }

  #undo() {
    const latest = this.#history.pop();
    if (!latest) throw new Refused("nothing to undo");
    this.features.add(`undo of ${latest.step}`);
    this.fighters = latest.fighters;
  }
}
