/** Plays scenario files on as many processor cores as they can use. */
import { fork } from "node:child_process";
import { availableParallelism } from "node:os";

const WORKER = new URL("worker.js", import.meta.url);

/** A worker takes about as long to warm up as to play this many scenarios. */
const SCENARIOS_A_WORKER = 30;

const NODE_FLAGS = [
  // Nearly all that a step allocates is dead by the next, and a roomy young generation lets it die there.
  "--min-semi-space-size=32",
  "--max-semi-space-size=64",
  // Every core has a worker, so V8's collector and compiler threads only take time from them.
  "--single-threaded-gc",
  "--max-inlined-bytecode-size-cumulative=200",
  // Later versions of V8 do not know this flag.
  ...(process.versions.node.startsWith("20.") ? ["--interrupt-budget=400000"] : []),
];

function playIn(worker, job) {
  return new Promise((resolve) => {
    const crashed = (code, signal) => resolve([`its process stopped with ${signal ?? `exit code ${code}`}`]);
    worker.once("exit", crashed);
    worker.once("message", (faults) => {
      worker.off("exit", crashed);
      resolve(faults);
    });
    worker.send(job);
  });
}

/** Each file's faults, in the order of the files. */
export async function playFiles(files, generation) {
  const faults = [];
  const waiting = files.entries();
  async function work() {
    let worker;
    for (const [index, file] of waiting) {
      if (!worker?.connected) worker = fork(WORKER, { execArgv: NODE_FLAGS });
      faults[index] = await playIn(worker, { file, generation });
    }
    worker?.kill();
  }
  const length = Math.min(availableParallelism(), Math.ceil(files.length / SCENARIOS_A_WORKER));
  await Promise.all(Array.from({ length }, work));
  return faults;
}
