/** What Windows-1252 puts at 0x80 to 0x9F. Some versions of Node decode those bytes as Latin-1. */
const WINDOWS_1252 = "€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";

/** Latin text in UTF-16 has a zero in every other byte, which gives away its byte order without a mark. */
function utf16Order(bytes: Uint8Array): "utf-16le" | "utf-16be" | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const sample = bytes.subarray(0, 2048);
  const zeros = (parity: number): number =>
    sample.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.abs(even - odd) <= sample.length / 8) return null;
  return odd > even ? "utf-16le" : "utf-16be";
}

/** The text of a file in UTF-8, UTF-16 or Windows-1252. */
export function decode(bytes: Uint8Array): string {
  const order = utf16Order(bytes);
  if (order) return new TextDecoder(order).decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    const hasMark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
    if (hasMark) return new TextDecoder("utf-8").decode(bytes);
    return new TextDecoder("windows-1252")
      .decode(bytes)
      .replace(/[\u0080-\u009f]/g, (character) => WINDOWS_1252.charAt(character.charCodeAt(0) - 0x80));
  }
}

/** Accents, dashes and no-break spaces of UTF-8, as they look after a program has read them as Windows-1252. */
const GARBLED = new RegExp(`(?:[ÂÃ]|â[€ˆ]|ï¬)[\u00a0-\u00bf${WINDOWS_1252}]`, "g");

function ungarbled(garbled: string): string {
  const byteOf = (character: string): number =>
    WINDOWS_1252.includes(character) ? 0x80 + WINDOWS_1252.indexOf(character) : character.charCodeAt(0);
  return new TextDecoder().decode(Uint8Array.from(garbled, byteOf));
}

/** A terminal's colour codes, and control characters other than tabs and line ends. */
const CONTROLS = /\p{Cc}(?<![\t\r\n])(?:\[[\d;]{0,12}m)?/gu;

/** Undoes typesetting. Full NFKC would not do: it turns the footnote in "8²" into 82. */
export function plainCharacters(text: string): string {
  if (!/[^\t -~]/.test(text)) return text;
  return text
    .replace(GARBLED, ungarbled)
    .replace(/[\ufb00-\ufb06\uff01-\uff5e]/g, (character) => character.normalize("NFKC"))
    .replace(/[\u00a0\u2000-\u200a\u202f\u205f\u3000]/g, " ")
    .replace(/\u00ad$/, "-")
    .replace(/[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g, "")
    .replace(CONTROLS, "")
    .normalize("NFC");
}
