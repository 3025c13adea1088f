import { writeFileSync } from "node:fs";
import path from "node:path";
import { format, resolveConfig } from "prettier";
import { runCommand } from "./lib/command.js";
import { describeTypes } from "./lib/describe-types.js";
import { ROOT } from "./lib/project.js";

const usage = `Usage: npm run template

Writes template.json from the data models.`;

await runCommand({ usage, options: {} }, async () => {
  const filepath = path.join(ROOT, "template.json");
  const text = JSON.stringify(await describeTypes(), null, 2);
  writeFileSync(filepath, await format(text, { ...(await resolveConfig(filepath)), filepath }));
  console.log(`Wrote ${filepath}`);
});
