import { describe, expect, it } from "vitest";
import { folderWith, runTool } from "../tools/support.js";

const actors = { ann: { type: "investigator", health: 8 } };
const resting = (more) => ({ actors, steps: [{ do: "rest", by: "ann", ...more }] });
const good = resting({ expect: { ann: { health: 8 } } });

function run(files) {
  const { status, stdout, stderr } = runTool("scenarios", [folderWith(files)]);
  const lines = stdout.trimEnd().split("\n");
  return { status, last: lines.pop(), faults: lines, stderr };
}

describe("the scenarios command", () => {
  it("plays the JSON files directly in its folder, with a byte-order mark or without", () => {
    const files = {
      "a.json": good,
      "b.json": `\uFEFF${JSON.stringify(good)}`,
      "notes.txt": "",
      "old/c.json": "{",
    };
    expect(run(files)).toMatchObject({ status: 0, faults: [], last: "2 passed, 0 failed" });
  });

  it("names each fault and its file, fails, and plays the rest", () => {
    const result = run({
      "1-step.json": resting({ do: "dance" }),
      "2-field.json": resting({ spned: 1 }),
      "3-expected-field.json": resting({ expect: { ann: { helth: 8 } } }),
      "4-broken.json": '{ "steps": [',
      "5-wrong.json": resting({ expect: { ann: { health: 7 } } }),
      "6-no-steps.json": { actors, steps: [] },
      "7-good.json": good,
    });
    expect(result).toMatchObject({ status: 1, last: "1 passed, 6 failed" });
    expect(result.faults).toEqual([
      '1-step.json: unknown step "dance" at steps.0.do',
      "2-field.json: unknown field steps.0.spned",
      "3-expected-field.json: unknown field steps.0.expect.ann.helth",
      expect.stringMatching(/^4-broken\.json: is not JSON: /),
      "5-wrong.json: step 1 (rest): ann.health is 8, not 7",
      "6-no-steps.json: steps: a scenario needs at least one step",
    ]);
  });

  it.each([
    ["an unknown step", resting({ do: "dance" })],
    ["an unknown field", resting({ spned: 1 })],
    ["broken JSON", "{"],
  ])("fails on %s alone", (_, file) => {
    expect(run({ "a.json": file })).toMatchObject({ status: 1, last: "0 passed, 1 failed" });
  });

  it("fails on a folder with no scenario", () => {
    const stderr = expect.stringContaining("holds no scenario");
    expect(run({})).toMatchObject({ status: 1, last: "0 passed, 0 failed", stderr });
  });
});
