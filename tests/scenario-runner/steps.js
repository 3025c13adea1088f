/** Each step of a scenario, played through `game.gumshoe` by the user who would play it at a table. */
import { readFileSync } from "node:fs";
import { resolve } from "node:path";

/** A fault in the scenario itself, after which it cannot go on. */
export class ScenarioError extends Error {}

const linesOf = (result) => result.message?.system.ruling?.lines ?? [];
const total = (terms) => terms.reduce((sum, { value }) => sum + value, 0);

/** Of two weapons with one name, a scenario means the one that was taken last. */
export function weaponNamed(actor, name) {
  const isNamed = (item) => item.type === "weapon" && item.name.toLowerCase() === name.toLowerCase();
  return actor.items.contents.findLast(isNamed);
}

export function stepsFor(table, folder, check) {
  const { gm, player, world, uuids } = table;
  const combats = [];

  const uuid = (name) => uuids[name] ?? fail(`there is no actor "${name}"`);
  const fail = (message) => {
    throw new ScenarioError(message);
  };
  const owes = (name, kind) => table.actor(name).system.prompts.some((prompt) => prompt.kind === kind);
  const weaponOf = (name, weapon) => weaponNamed(gm.fromUuidSync(uuid(name)), weapon)?.id ?? weapon;
  const userOf = (name) => (player.fromUuidSync(uuid(name)).isOwner ? player : gm);

  /** A die that counted must have been given, or the result would be chance. */
  function requireDice(result, { roll, damageRoll }) {
    for (const { key } of linesOf(result).filter((line) => line.sum?.[0].label === "rolled")) {
      const [name, face] = key === "damage" ? ["damageRoll", damageRoll] : ["roll", roll];
      if (face === undefined) fail(`the step needs "${name}"`);
    }
    return result;
  }

  async function act(name, action, options, dice = {}) {
    const faces = action === "answer" && "fire" in options ? [dice.damageRoll] : [dice.roll, dice.damageRoll];
    return requireDice(
      await table.act(userOf(name), action, { actor: uuid(name), ...options }, ...faces),
      dice,
    );
  }

  /** A step is one whole action, so if a later part of it is refused the earlier parts are taken back. */
  async function wholly(first, later) {
    if (later.status === "refused") await table.act(gm, "undo", { card: first.message.id });
    return later;
  }

  return {
    async startFight({ using, aggressor, order }) {
      [...Object.keys(using), ...(aggressor ? [aggressor] : [])].forEach(uuid);
      const combat = await table.startFight(using, aggressor);
      combats.push(combat);
      for (const client of order ? [gm, player] : []) {
        const turns = client.game.combats.get(combat.id).turns;
        const names = turns.map(({ actor }) => Object.keys(uuids).find((name) => uuids[name] === actor.uuid));
        check(`the order for ${client.name}`, names, order);
      }
      return { status: "done" };
    },

    async attack(step) {
      const { by, at, weapon, spend = 0, range, cover = "partial", oneGun, moving, victim = by } = step;
      const result = await act(
        by,
        "attack",
        { target: uuid(at), weapon: weaponOf(by, weapon), spend, range, cover, oneGun, moving },
        step,
      );
      if (!owes(by, "victim")) return result;
      const chosen = await table.act(gm, "answer", { actor: uuid(by), victim: uuid(victim) });
      return wholly(result, requireDice(chosen, step));
    },

    async healthTest(step) {
      const { by, spend = 0, useArmor = false, difficulty } = step;
      const result = await act(by, "healthTest", { spend, useArmor }, step);
      const against = linesOf(result).find((line) => line.against)?.against;
      if (difficulty !== undefined && result.status === "done")
        check("the Difficulty", against && total(against), difficulty);
      return result;
    },

    consciousness: (step) => act(step.by, "consciousness", { strain: step.strain ?? 0 }, step),

    async wrestle({ by, at, weapon, turns: [opening = {}, ...turns] = [], damageRoll }) {
      const first = await act(
        by,
        "wrestle",
        { target: uuid(at), weapon: weaponOf(at, weapon), spend: opening.spend ?? 0 },
        opening,
      );
      const next = (kind) => [by, at].find((name) => owes(name, kind));
      let last = first;
      while (last.status === "done" && next("contest")) {
        const turn = turns.shift() ?? fail("the contest needs more turns");
        last = await act(next("contest"), "answer", { spend: turn.spend ?? 0 }, turn);
      }
      if (last.status === "done" && next("fire")) {
        last = await act(next("fire"), "answer", { fire: damageRoll !== undefined }, { damageRoll });
      }
      return last === first ? first : wholly(first, last);
    },

    /** Everyone in a scenario is in its fight, whether or not they were in the tracker. */
    async endFight() {
      const tracked = combats.flatMap(({ turns }) => turns.map(({ actor }) => actor.uuid));
      const actors = Object.values(uuids).filter((each) => !tracked.includes(each));
      for (const combat of combats.splice(0)) {
        await world.run(combat.delete());
        await world.idle();
      }
      return actors.length ? table.act(gm, "endFight", { actors }) : { status: "done" };
    },

    rest: ({ by }) => table.act(combats.length ? gm : userOf(by), "rest", { actor: uuid(by) }),

    undo: () => table.act(gm, "undo"),

    async test(step) {
      const { by, ability, against = 4, spend = 0, passed } = step;
      const result = await act(by, "test", { ability, difficulty: against, spend }, step);
      if (passed !== undefined && result.status === "done") check("passed", result.passed, passed);
      return result;
    },

    stabilityTest: (step) => act(step.by, "stabilityTest", { loss: step.loss, spend: step.spend ?? 0 }, step),

    firstAid: ({ by, at, spend = 0 }) => act(by, "firstAid", { target: uuid(at), spend }),

    async import({ file, as }) {
      let bytes;
      try {
        bytes = new Uint8Array(readFileSync(resolve(folder, file)));
      } catch {
        fail(`the file "${file}" cannot be read`);
      }
      const { actors, refused } = await world.run(gm.game.gumshoe.importActors(bytes));
      await world.idle();
      if (!actors.length) return { status: "refused", reason: refused.map(({ reason }) => reason).join(" ") };
      if (as) check("the number of actors", actors.length, as.length);
      actors.forEach((actor, index) => (uuids[as?.[index] ?? actor.name] = actor.uuid));
      return { status: "done" };
    },
  };
}
