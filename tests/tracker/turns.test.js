import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { GENERATIONS, openFightTable, row, SYSTEM_ID } from "./fight-table.js";

describe.each(GENERATIONS)("a running fight on V%i", (generation) => {
  it("row 28: a spend moves nobody, and a move across the turn waits and says so", async () => {
    const { gm, act, fight, order, setPool } = await openFightTable(generation);
    const combat = await fight({ Ann: 8, Bob: 7, Cy: 6, Di: 5 });
    await act(combat.nextTurn());
    await setPool("Bob", 0);
    await act(combat.move(row(combat, "Di"), -1));
    expect([order(combat), gm.notifications]).toEqual(["Ann *Bob Di Cy", []]);
    await act(combat.move(row(combat, "Di"), -1));
    expect(order(combat)).toBe("Ann *Bob Di Cy");
    expect(gm.notifications.at(-1).message).toMatch(/^Di moves from the next round/);
    await act(combat.nextRound());
    expect(order(combat)).toBe("*Ann Di Bob Cy");
  });

  it("row 28: late joiners go last among the trained, and act in the round that they join", async () => {
    const { act, fight, join, order } = await openFightTable(generation);
    const combat = await fight({ Ann: 4, Bob: 0, Cy: 0 });
    await join(combat, { Di: 0, Fay: 5, Gus: 9 });
    expect(order(combat)).toBe("*Ann Fay Gus Bob Cy Di");
    await act(combat.update({ turn: 4 }));
    await join(combat, { Hal: 9 });
    expect(order(combat)).toBe("Ann Fay Gus Bob *Cy Hal Di");
    await act(combat.nextRound());
    expect(order(combat)).toBe("*Ann Fay Gus Hal Bob Cy Di");
  });

  it("row 28: a leaver's turn passes on, into the next round if they were last", async () => {
    const { act, fight, order } = await openFightTable(generation);
    const combat = await fight({ Ann: 8, Bob: 7, Cy: 6, Di: 5, Fay: 4 });
    await act(combat.update({ turn: 2 }));
    await act(row(combat, "Ann").delete());
    expect(order(combat)).toBe("Bob *Cy Di Fay");
    await act(row(combat, "Cy").delete());
    await act(combat.nextTurn());
    expect([combat.round, order(combat)]).toEqual([1, "Bob Di *Fay"]);
    await act(row(combat, "Fay").delete());
    expect([combat.round, order(combat)]).toEqual([2, "*Bob Di"]);
  });

  it("row 28: all act exactly once a round, whatever is moved, joins or leaves", async () => {
    const { gm, player, act, fight, join, order, seenBy, setPool } = await openFightTable(generation);
    const names = ["Ann", "Bob", "Cy", "Di", "Eve", "Fay", "Gus"];
    const kinds = ["turn", "turn", "turn", "up", "down", "toggle", "ability", "spend"];
    const steps = fc.tuple(fc.constantFrom(...kinds), fc.constantFrom(...names), fc.nat(6));
    const combat = await fight({ Ann: 5, Bob: 4, Cy: 0, Di: 3 });
    let acted = [];

    for (const [index, [kind, name, number]] of fc.sample(steps, { seed: 28, numRuns: 400 }).entries()) {
      if (index === 200) await act(gm.game.settings.set(SYSTEM_ID, "sortEachRound", true));
      const { round, combatant: holder } = combat;
      const present = row(combat, name);
      if (kind === "turn") await act(seenBy(number % 2 ? player : gm, combat).nextTurn());
      else if (!present) await join(combat, { [name]: number });
      else if (kind === "toggle" && combat.turns.length > 2) await act(present.delete());
      else if (kind === "ability") await act(present.useAbility(number % 2 ? "firearms" : "weaponry"));
      else if (kind === "spend") await setPool(name, number);
      else await act(combat.move(present, kind === "up" ? -1 : 1));

      const moment = `step ${index}, ${kind} ${name}: ${order(combat)}`;
      if (kind === "turn") acted.push(holder.id);
      else if (combat.combatants.has(holder.id)) expect(combat.combatant.id, moment).toBe(holder.id);
      const stayed = acted.filter((id) => combat.combatants.has(id)).sort();
      const done = combat.round === round ? combat.turns.slice(0, combat.turn) : combat.turns;
      expect(stayed, moment).toEqual(done.map(({ id }) => id).sort());
      if (combat.round > round) acted = [];
    }
    expect(combat.round).toBeGreaterThan(15);
  }, 30_000);

  it("puts whoever changes to an untrained ability last from the next round, also with no GM", async () => {
    const { gm, player, act, fight, order, seenBy } = await openFightTable(generation);
    const combat = seenBy(player, await fight({ Ann: 8, Bob: 7, Cy: 0 }));
    await act(Promise.resolve(gm.leave()));
    await act(row(combat, "Ann").useAbility("weaponry"));
    expect([order(combat), row(combat, "Ann").mustDeclare()]).toEqual(["*Ann Bob Cy", false]);
    await act(combat.nextRound());
    expect([order(combat), row(combat, "Ann").mustDeclare()]).toEqual(["*Bob Cy Ann", true]);
    await act(combat.previousTurn());
    expect(order(combat)).toBe("Ann Bob *Cy");
  });

  it("gives their place back to whoever changes back within the round", async () => {
    const { act, fight, order } = await openFightTable(generation);
    const combat = await fight({ Ann: 8, Eve: 7, Cy: 6, Di: 5 });
    await act(row(combat, "Ann").useAbility("weaponry"));
    await act(row(combat, "Eve").useAbility("weaponry"));
    await act(row(combat, "Eve").useAbility("firearms"));
    await act(combat.nextRound());
    expect(order(combat)).toBe("*Eve Cy Di Ann");
  });

  it("skips the defeated by the new round's order", async () => {
    const { gm, act, fight, order } = await openFightTable(generation);
    await act(gm.game.settings.set("core", "combatTrackerConfig", { skipDefeated: true }));
    const combat = await fight({ Ann: 8, Bob: 7, Cy: 6 });
    await act(row(combat, "Ann").useAbility("weaponry"));
    await act(row(combat, "Bob").actor.update({ system: { fled: true } }));
    await act(combat.nextRound());
    expect(order(combat)).toBe("Bob *Cy Ann");
  });

  it("reads defeat from the actor, whatever mark the row bears", async () => {
    const { act, fight } = await openFightTable(generation);
    const bob = row(await fight({ Ann: 8, Bob: 7 }), "Bob");
    await act(bob.actor.update({ system: { health: { value: -12 } } }));
    expect(bob.isDefeated).toBe(true);
    await act(bob.update({ defeated: true }));
    await act(bob.actor.update({ system: { health: { value: -11 } } }));
    expect(bob.isDefeated).toBe(false);
  });

  it("row 29: next, previous, next across a round's edge asks for one declaration", async () => {
    const { player, act, fight, seenBy, requests } = await openFightTable(generation);
    const combat = await fight({ Ann: 0, Bob: 7 });
    const ann = row(seenBy(player, combat), "Ann");
    await act(ann.declare("Shoot"));
    await act(combat.nextRound());
    expect(ann.mustDeclare()).toBe(true);
    await act(combat.previousTurn());
    expect([ann.mustDeclare(), ann.declaration]).toEqual([false, "Shoot"]);
    await act(combat.nextTurn());
    await act(ann.declare("Duck"));
    await act(combat.previousTurn());
    await act(combat.nextTurn());
    expect([ann.mustDeclare(), ann.declaration]).toEqual([false, "Duck"]);
    expect(player.notifications.filter(({ message }) => message.includes("must declare"))).toHaveLength(2);

    await act(combat.update({ round: 0, turn: null }));
    await act(combat.startCombat());
    expect(requests("startFight")).toHaveLength(1);
  });

  it("lets only the GM reopen a declaration", async () => {
    const { player, act, fight, seenBy } = await openFightTable(generation);
    const combat = await fight({ Ann: 0, Bob: 7 });
    const ann = row(seenBy(player, combat), "Ann");
    for (const action of ["Shoot", "Run", ""]) await act(ann.declare(action));
    expect(ann.declaration).toBe("Shoot");
    expect(player.notifications.at(-1).message).toMatch(/Only the GM can reopen/);
    await act(row(combat, "Ann").declare(""));
    await act(ann.declare("Run"));
    expect(ann.declaration).toBe("Run");
  });

  it("row 30: an empty combat, and combatants with no actor, work and can be removed", async () => {
    const { gm, act, fight, join, order, requests } = await openFightTable(generation);
    const combat = await fight({});
    await act(combat.nextTurn());
    await act(combat.createEmbeddedDocuments("Combatant", [{ name: "Fire" }]));
    await join(combat, { Bob: 3, Cy: 2 });
    await act(gm.game.actors.getName("Cy").delete());
    await act(row(combat, "Fire").useAbility("firearms"));
    await act(combat.nextRound());
    expect(order(combat)).toMatch(/^\*Bob .+ Fire$/);
    expect(combat.turns.map((each) => each.mustDeclare() || each.isDefeated)).toEqual([false, false, false]);
    for (const combatant of combat.turns) await act(combatant.delete());
    expect(order(combat)).toBe("");
    await act(combat.delete());
    expect(requests("startFight")).toEqual([]);
    expect(requests("endFight").map(({ actors }) => actors.length)).toEqual([1]);
  });
});
