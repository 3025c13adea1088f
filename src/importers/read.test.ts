import { describe, expect, it } from "vitest";
import { MAX_BYTES } from "./limits";
import { manyBlocks, readManyBlocks } from "./many-blocks";
import { read } from "./read";
import { foesIn, refusalsOf } from "./summary.fixture";

const BLOCK = "Café Bouncer’s Dog\r\nHealth 7\r\nStealth: –2\r\n";
const littleEndian = (text: string): Buffer => Buffer.from(text, "utf16le");

describe("a file as people save it", () => {
  it.each([
    ["UTF-8", Buffer.from(BLOCK)],
    ["UTF-8 with a mark", Buffer.from(`\ufeff${BLOCK}`)],
    ["UTF-16 with a mark", littleEndian(`\ufeff${BLOCK}`)],
    ["UTF-16 without one", littleEndian(BLOCK)],
    ["big-endian UTF-16 with a mark", littleEndian(`\ufeff${BLOCK}`).swap16()],
    ["big-endian UTF-16 without one", littleEndian(BLOCK).swap16()],
    ["Windows-1252", Buffer.from(BLOCK.replace("’", "\x92").replace("–", "\x96"), "latin1")],
    ["old Mac line ends", Buffer.from(BLOCK.replaceAll("\n", ""))],
  ])("%s", (_, bytes) => {
    expect(foesIn(bytes)).toMatchObject([{ name: "Café Bouncer’s Dog", health: 7, stealth: -2, unread: [] }]);
  });

  it.each([
    [" \r\n", "Empty"],
    ["%PDF-1.7\nHealth 7", "NotText"],
    ["{\\rtf1 Health 7}", "NotText"],
    ["\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\0", "NotText"],
  ])("refuses %j", (text, reason) => {
    expect(refusalsOf(text)).toEqual([["", reason]]);
  });
});

describe("limits", () => {
  it("reads 500 stat blocks and refuses 501", () => {
    const { drafts, refused } = readManyBlocks(500);
    expect(refused).toEqual([]);
    expect(drafts.map(({ name, health }) => [name.toLowerCase(), health.max])).toEqual(
      Array.from({ length: 500 }, (_, at) => [`foe ${at + 1}`, at + 1]),
    );
    expect(refusalsOf(manyBlocks(501))).toEqual([["", "TooMany"]]);
  });

  it("reads 5 MB and refuses a byte more", () => {
    expect(read("Foe\nHealth 7".padEnd(MAX_BYTES)).drafts).toHaveLength(1);
    expect(refusalsOf(new Uint8Array(MAX_BYTES + 1))).toEqual([["", "TooLarge"]]);
  });

  it("refuses a foe with more weapons than a sheet can hold", () => {
    expect(refusalsOf(`Foe\nHealth 7\nWeapon: ${"claw +1, ".repeat(600)}`)).toEqual([
      ["Foe", "TooManyItems"],
    ]);
  });
});
