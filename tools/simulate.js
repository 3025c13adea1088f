import { runCommand, UserError } from "./lib/command.js";

const usage = `Usage: npm run simulate -- [--seeds N] [--from N]

Plays N seeded fights (200 by default) on the stand-in, with slow lines, double clicks and crashes, and checks
that every action lands exactly once. Odd seeds play on V13 and even ones on V14.`;

const COUNTS = {
  requests: "requests posted",
  cuts: "tabs cut off after a write",
  takeovers: "takeovers of a waiting queue",
  settledWithNoGM: "requests settled with no GM",
  refusedDuplicates: "second answers refused",
  undone: "cards undone",
  weaponsTaken: "weapons that changed hands",
};

/**
 * @param {string} flag
 * @param {string} typed
 * @returns {number}
 */
function countingNumber(flag, typed) {
  if (!/^[1-9]\d{0,8}$/.test(typed))
    throw new UserError(`--${flag} takes a whole number from 1, not "${typed}".`);
  return Number(typed);
}

/**
 * @param {number} seed
 * @param {string[]} faults
 * @returns {void}
 */
function onFailure(seed, faults) {
  for (const fault of faults.slice(0, 3)) console.log(`seed ${seed}: ${fault}`);
}

const options = /** @type {const} */ ({
  seeds: { type: "string", default: "200" },
  from: { type: "string", default: "1" },
});

await runCommand({ usage, options }, async (flags) => {
  const [seeds, from] = [countingNumber("seeds", flags.seeds), countingNumber("from", flags.from)];
  const { playFights } = await import("#tests/simulation/fight.js");
  const { totals, failures } = await playFights({ from, seeds, onFailure });

  for (const [name, label] of Object.entries(COUNTS))
    console.log(`${String(totals[name] ?? 0).padStart(8)} ${label}`);
  const { user, system } = process.cpuUsage();
  const cost = Math.round((user + system) / 1000 / seeds);
  console.log(
    `Seeds ${from} to ${from + seeds - 1}: ${seeds - failures.length} passed, ${failures.length} failed (${cost} ms of CPU each)`,
  );
  if (failures.length) process.exitCode = 1;
});
