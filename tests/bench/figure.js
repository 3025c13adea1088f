/** A measured figure. It misses if it has a budget and exceeds it. */
export function figure(name, value, unit, budget) {
  return { name, value, unit, budget, missed: budget !== undefined && !(value <= budget) };
}

export function percentile(samples, share) {
  return samples.toSorted((a, b) => a - b)[Math.ceil(share * samples.length) - 1];
}

export const median = (samples) => percentile(samples, 0.5);
