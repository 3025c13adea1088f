/** A small seeded source of choices (mulberry32), so that a seed names one fight on every machine. */
export function seededRandom(seed) {
  let state = Math.imul(seed, 0x9e3779b1);
  const next = () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  const between = (low, high) => low + Math.floor(next() * (high - low + 1));
  return {
    between,
    die: () => between(1, 6),
    chance: (odds) => next() < odds,
    pick: (choices) => choices[between(0, choices.length - 1)],
    shuffle: (items) =>
      items
        .map((item) => [next(), item])
        .sort(([a], [b]) => a - b)
        .map(([, item]) => item),
    /** One key of `weights`, each as likely as its value. */
    weighted(weights) {
      let left = next() * Object.values(weights).reduce((a, b) => a + b);
      return Object.keys(weights).find((key) => (left -= weights[key]) < 0);
    },
  };
}
