import { expect, test } from "vitest";
import { playFights } from "./fight.js";

const SEEDS = 200;

const AT_LEAST = {
  cuts: 100,
  takeovers: 200,
  settledWithNoGM: 60,
  refusedDuplicates: 50,
  undone: 20,
  weaponsTaken: 5,
  "kind:attack": 200,
  "kind:healthTest": 10,
  "kind:chooseArmor": 2,
  "kind:consciousness": 5,
  "kind:chooseVictim": 1,
  "kind:chooseFire": 5,
  "kind:contestTurn": 5,
  "kind:askedTest": 10,
};

test(`every action lands exactly once in ${SEEDS} seeded fights`, { timeout: 900_000 }, async () => {
  const { totals, failures } = await playFights({ seeds: SEEDS });
  expect(failures).toEqual([]);
  // A simulation in which nothing goes wrong would prove nothing.
  for (const [name, least] of Object.entries(AT_LEAST))
    expect(totals[name], name).toBeGreaterThanOrEqual(least);
});
