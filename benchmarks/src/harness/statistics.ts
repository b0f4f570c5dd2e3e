/** A smaller lead is within the difference between two runs. */
export const CLEAR_LEAD = 1.05;

export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

export function mean(values: ArrayLike<number> & Iterable<number>): number {
  return sum(values) / values.length;
}

/** By nearest rank: the least value that `percent` of the values do not exceed. O(n log n). */
export function percentile(values: ArrayLike<number>, percent: number): number {
  const sorted = Float64Array.from(values).sort();
  return sorted[Math.max(0, Math.ceil((percent * sorted.length) / 100) - 1)] ?? Number.NaN;
}

export function median(values: ArrayLike<number>): number {
  return percentile(values, 50);
}

/** Leaves out infinite ratios, where the peer ran over budget: one of them would decide the mean. */
export function geometricMean(ratios: number[]): number {
  return Math.exp(mean(ratios.filter((ratio) => ratio !== Infinity).map(Math.log)));
}

/** Four significant digits, which is more than any timing can claim, and every digit before the point. */
export function rounded(value: number): number {
  return Math.abs(value) >= 1000 ? Math.round(value) : Number(value.toPrecision(4));
}
