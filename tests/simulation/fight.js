/** One seeded fight on a bad network. */
import { setFlagsFromString } from "node:v8";
import { createWorld } from "../stand-in/node/index.js";
import { SYSTEM } from "../support/table.js";
import { BYSTANDER, GMS, PLAYERS, startingPoint } from "./cast.js";
import { faultsIn, readLog } from "./checks.js";
import { chooseMove } from "./moves.js";
import { seededRandom } from "../support/random.js";

// Each tab has classes of its own, so optimised code is thrown away before it pays. This saves a quarter.
setFlagsFromString("--no-opt");

const MOVES = 12;

/** The longest trip each way. The slowest makes a round trip just short of the settler's takeover time. */
const SLOWEST_TRIPS = [20, 200, 600, 1990];

/** Far longer than any queue here needs, so that a queue which never ends is a fault and not a hang. */
const LAST_WAIT_MS = 1_200_000;

const SETTINGS = [
  { playerFacing: false, attackDifficulty: "quick" },
  { playerFacing: true, attackDifficulty: "spend" },
  { playerFacing: false, attackDifficulty: "quick" },
  { playerFacing: true, attackDifficulty: "quick" },
];

/** One seat is one browser tab, which may be closed and opened again. The first GM has two. */
const SEATS = [GMS[0], ...GMS, ...PLAYERS, BYSTANDER];

function countsOf({ world, gm, log: { marks } }, cuts) {
  const cards = gm.game.messages.map(({ system }) => system);
  const settled = cards.filter(({ status }) => status === "done" || status === "undone");
  const counts = {
    requests: cards.length,
    cuts,
    takeovers: world.writes.filter(({ data }) => data[0].flags?.[SYSTEM]?.claimSeen).length,
    settledWithNoGM: marks.filter(({ byGM, status }) => !byGM && status === "done").length,
    refusedDuplicates: cards.filter(({ refusal }) => refusal?.reason === "alreadyAnswered").length,
    undone: cards.filter(({ status }) => status === "undone").length,
    weaponsTaken: settled.filter(({ ruling }) => ruling.lines.some(({ key }) => key === "takes")).length,
  };
  for (const { intent } of settled) counts[`kind:${intent.kind}`] = (counts[`kind:${intent.kind}`] ?? 0) + 1;
  return counts;
}

/** Gives the faults found, and counts of what happened. Odd seeds play on V13 and even ones on V14. */
export async function playFight(seed, { transform } = {}) {
  const random = seededRandom(seed);
  const generation = seed % 2 ? 13 : 14;
  const start = await startingPoint(generation, random.pick(SETTINGS), random.chance(0.5));
  const slowest = random.pick(SLOWEST_TRIPS);
  const delay = () => random.between(0, slowest);
  const world = await createWorld({ generation, seed, saved: start.saved, packs: {}, delay, transform });

  const seats = SEATS.map((name) => ({ name, isGM: GMS.includes(name), tab: null }));
  const isOpen = ({ tab }) => Boolean(tab?.connected);
  const open = async (seat) => (seat.tab = await world.join(seat.name));
  const playing = seats.filter(({ name }) => name !== BYSTANDER);
  const doomed = new Set();
  const closed = new Set();
  const close = ({ tab }) => {
    closed.add(tab);
    tab.leave();
  };
  const gmsAreLate = random.chance(0.2);
  for (const seat of seats) if (!(gmsAreLate && seat.isGM)) await open(seat);

  async function upset() {
    const here = playing.filter(isOpen);
    const gms = here.filter(({ isGM }) => isGM);
    const away = playing.filter((seat) => !isOpen(seat));
    if (away.length && random.chance(0.2)) await open(random.pick(away));
    else if (gms.length && random.chance(0.05)) gms.forEach(close);
    else if (gms.length && random.chance(0.06)) close(random.pick(gms));
    else if (here.length && random.chance(0.3)) {
      // The settler makes most of the writes, and its death is the one that matters most.
      const settlers = gms.filter(({ tab }) => tab.game.user.isActiveGM);
      const { tab } = random.pick(settlers.length && random.chance(0.7) ? settlers : here);
      doomed.add(tab);
      tab.cutAfter(random.between(1, 5));
    }
  }

  function act() {
    const { tab } = random.pick(playing.filter(isOpen)) ?? {};
    if (!tab) return;
    const [command, options] = chooseMove(tab, start, random);
    const click = (by) =>
      by.game.gumshoe[command]({ dialog: false, ...options }).catch((error) => by.errors.push(error));
    click(tab);
    if (command !== "answer" && command !== "undo") return;
    // A double click, or the same button clicked in two tabs.
    const mayClick = (seat) => seat.isGM || (options.actor && seat.tab.fromUuidSync(options.actor).isOwner);
    if (random.chance(0.2)) click(tab);
    else if (random.chance(0.25)) click(random.pick(playing.filter(isOpen).filter(mayClick)).tab);
  }

  for (let move = 0; move < MOVES; move++) {
    await upset();
    act();
    await world.advance(random.pick([0, slowest, 4 * slowest, 9000, 9000 + 12 * slowest]));
  }

  for (const { tab } of playing.filter(isOpen)) tab.cutAfter(Infinity);
  if (!playing.some((seat) => seat.isGM && isOpen(seat))) await open(seats[0]);
  await world.advance(LAST_WAIT_MS);

  const tabs = seats.filter(isOpen).map(({ tab }) => tab);
  const run = { world, start, tabs, gm: tabs[0], log: readLog(world) };
  const cuts = [...doomed].filter((tab) => !tab.connected && !closed.has(tab)).length;
  return { faults: faultsIn(run), counts: countsOf(run, cuts) };
}

/** Plays seeds one after another. `onFailure(seed, faults)` may return true to stop. */
export async function playFights({ from = 1, seeds, transform, onFailure }) {
  const totals = {};
  const failures = [];
  for (let seed = from; seed < from + seeds; seed++) {
    const { faults, counts = {} } = await playFight(seed, { transform }).catch((error) => ({
      faults: [`the run stopped: ${error.stack}`],
    }));
    for (const [name, count] of Object.entries(counts)) totals[name] = (totals[name] ?? 0) + count;
    if (!faults.length) continue;
    failures.push({ seed, faults });
    if (onFailure?.(seed, faults)) break;
  }
  return { totals, failures };
}
