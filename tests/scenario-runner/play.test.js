import { describe, expect, it } from "vitest";
import { playScenario } from "./play.js";

const actors = {
  ann: { type: "investigator", health: 8, abilities: { scuffling: 4 } },
  thug: { type: "creature", health: 7, abilities: { scuffling: 6 } },
};
const punch = { do: "attack", by: "ann", at: "thug", weapon: "unarmed", roll: 6, damageRoll: 5 };
const threat = { do: "attack", by: "thug", at: "ann", weapon: "unarmed" };
const play = (...steps) => playScenario({ settings: { playerFacing: true }, actors, steps });

describe("a scenario fails", () => {
  it.each([
    ["a pool", [{ ...punch, expect: { ann: { scuffling: 3 } } }], "ann.scuffling is 4, not 3"],
    ["a weapon", [{ ...punch, expect: { ann: { weapons: { Knife: -1 } } } }], 'is {"Knife":null}'],
    ["a refusal that does not come", [{ ...punch, refused: true }], "was not refused"],
    ["a refusal that does", [{ ...punch, spend: 5 }], "was refused: ann can spend at most 4"],
    [
      "a Difficulty",
      [threat, { do: "healthTest", by: "ann", roll: 6, difficulty: 4 }],
      "Difficulty is 5, not 4",
    ],
    ["a test", [{ do: "test", by: "ann", ability: "medic", roll: 3, passed: true }], "passed is false"],
    ["a missing die", [{ ...punch, damageRoll: undefined }], 'the step needs "damageRoll"'],
    ["an unknown actor", [{ ...punch, expect: { bo: { health: 1 } } }], 'there is no actor "bo"'],
  ])("on %s", async (_, steps, fault) => {
    expect(await play(...steps)).toEqual([expect.stringContaining(fault)]);
  });

  it("on the turn order, as the GM and the player see it", async () => {
    const using = { ann: "scuffling", thug: "scuffling" };
    const faults = await play({ do: "startFight", using, order: ["ann", "thug"] });
    expect(faults).toEqual(Array(2).fill(expect.stringContaining('is ["thug","ann"]')));
  });
});

it("a scenario inherits no setting, wound, open attack or undo from the one before", async () => {
  expect(await play({ do: "startFight", using: { ann: "scuffling" } }, punch, threat)).toEqual([]);
  const steps = [
    { do: "undo", refused: true, expect: { thug: { health: 7 } } },
    { do: "healthTest", by: "ann", roll: 1, refused: true },
    { ...threat, roll: 6, damageRoll: 6, expect: { ann: { health: 4 } } },
  ];
  expect(await playScenario({ actors, steps })).toEqual([]);
});
