import { secretOf } from "../fighter";
import { dropPrompts, promptsOf } from "../prompts";
import { refuse } from "../refusal";
import { modifierTerms } from "../testing";
import { dismissHelpers } from "./ask";
import { answer, id, ids, modifierEntries, play } from "./play";

/** Notes the Health that first aid can bring each fighter back to. */
export const startFight = play({ actors: ids }, [], ({ actors }, table) => {
  table.requireGM();
  table.title = { key: "startFight" };
  for (const fighter of actors.flatMap((each) => table.lookFor(each) ?? [])) {
    Object.assign(fighter, { firstAidLimit: fighter.health.pool, fled: false });
  }
});

/** Armor uses return and unanswered attacks lapse. A failure that has been rolled does not. */
export const endFight = play({ actors: ids }, [], ({ actors }, table) => {
  table.title = { key: "endFight" };
  for (const fighter of actors.filter((each) => table.lookFor(each)).map((each) => table.actor(each))) {
    if (fighter.round > 0 && !table.context.byGM) refuse("stillFighting", { name: fighter.name });
    if (fighter.armorUsed) table.say("armorReturns", { who: fighter.id, secret: secretOf(fighter) });
    if (promptsOf(fighter, "attack").length) table.say("lapses", { who: fighter.id });
    dropPrompts(fighter, ({ kind }) => kind === "attack" || kind === "target");
    Object.assign(fighter, { armorUsed: 0, surprised: false, fled: false });
  }
});

/** Leaves a modifier on a fighter's next roll. One of nothing takes it away. */
export const modify = play({ actor: id, ...modifierEntries }, [], ({ actor, ...modifier }, table) => {
  table.requireGM();
  const fighter = table.actor(actor);
  fighter.nextRoll = modifier.difficulty || modifier.damage ? modifier : null;
  table.title = { key: "modify", who: fighter.id };
  const { difficulty, damage } = modifierTerms(modifier);
  if (difficulty.length) table.say("modifiedDifficulty", { sum: difficulty });
  if (damage.length) table.say("modifiedDamage", { sum: damage });
  if (!fighter.nextRoll) table.say("unmodified");
});

/** The GM takes a prompt away. A rolled failure must be seen through or undone; an attacker may drop their own untargeted roll. */
export const withdraw = play(answer, [], (intent, table) => {
  const fighter = table.actor(intent.actor);
  const prompt = fighter.prompts.find((each) => each.id === intent.prompt) ?? refuse("alreadyAnswered");
  if (prompt.kind !== "target") table.requireGM();
  if (prompt.kind === "armor" || prompt.kind === "victim") refuse("neverLapses");
  table.take(fighter, prompt.kind, prompt.id);
  if (prompt.kind === "test") dismissHelpers(table, prompt);
  table.title = { key: "withdraw", who: fighter.id };
  table.say("withdrawn", { who: fighter.id });
});
