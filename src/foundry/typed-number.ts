/** A whole number as people type it: "2", "+2", "-1" or "−1". Undefined for anything else. */
export function typedNumber(text: string): number | undefined {
  const plain = text.trim().replace(/^[−–]/, "-");
  return /^[+-]?\d{1,6}$/.test(plain) ? Number(plain) || 0 : undefined;
}
