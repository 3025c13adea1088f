// A child process of pool.js. It is sent one scenario file at a time, and answers with that file's faults.
import { readFileSync } from "node:fs";
import path from "node:path";
import { playScenario } from "./play.js";

async function faultsOf({ file, generation }) {
  try {
    // TextDecoder drops the byte-order mark that some editors write.
    const scenario = JSON.parse(new TextDecoder().decode(readFileSync(file)));
    return await playScenario(scenario, { folder: path.dirname(file), generation });
  } catch (error) {
    return [error instanceof SyntaxError ? `is not JSON: ${error.message}` : String(error)];
  }
}

process.on("message", async (job) => process.send(await faultsOf(job)));
