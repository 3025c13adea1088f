// Writes random fights as scenario files: node tests/random-fights/write-fights.js DIR [COUNT] [FIRST_SEED]
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { randomFight } from "./random-fight.js";

const [folder, ...numbers] = process.argv.slice(2);
const [count = 300, first = 1] = numbers.map(Number);
if (!folder || !Number.isInteger(count) || !Number.isInteger(first)) {
  console.error("Usage: node tests/random-fights/write-fights.js DIR [COUNT] [FIRST_SEED]");
  process.exit(1);
}

mkdirSync(folder, { recursive: true });
for (let seed = first; seed < first + count; seed++) {
  writeFileSync(join(folder, `fight-${seed}.json`), JSON.stringify(randomFight(seed).scenario, null, 1));
}
