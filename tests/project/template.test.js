import path from "node:path";
import { expect, test } from "vitest";
import { describeTypes } from "../../tools/lib/describe-types.js";
import { ROOT, readJson, readManifest } from "../../tools/lib/project.js";
import { createWorld } from "../stand-in/node/index.js";

test("template.json states the data models' types and defaults", async () => {
  const stale = "template.json is stale: run npm run template";
  expect(readJson(path.join(ROOT, "template.json")), stale).toEqual(await describeTypes());
});

test("the manifest declares each model, and each of its HTML fields for the server to sanitise", async () => {
  const { CONFIG, foundry } = await (await createWorld()).join("GM");
  const declaration = ({ schema }) => {
    const html = Object.keys(schema.fields).filter(
      (name) => schema.fields[name] instanceof foundry.data.fields.HTMLField,
    );
    return html.sort();
  };
  const byType = (types, read) =>
    Object.fromEntries(Object.entries(types).map(([type, each]) => [type, read(each)]));
  for (const [documentName, types] of Object.entries(readManifest().documentTypes)) {
    expect(byType(types, ({ htmlFields = [] }) => htmlFields.toSorted())).toEqual(
      byType(CONFIG[documentName].dataModels, declaration),
    );
  }
});
