import { percentile } from "../harness/statistics.js";
import type { Scenario } from "./scenario.js";
import type { Schedule } from "./simulation.js";

export interface Completion {
  /** The mean time from a copy's arrival to its end. */
  meanSeconds: number;
  /** The 99th percentile of that time, by nearest rank. */
  p99Seconds: number;
  /** From the first arrival to the last end. */
  makespanSeconds: number;
}

export function completion({ arrivals, ticksPerSecond }: Scenario, { ends }: Schedule): Completion {
  const times = ends.map((end, copy) => end - arrivals[copy]);
  // Each time is exact, but their sum passes the safe integers.
  const total = times.reduce((sum, time) => sum + BigInt(time), 0n);
  const seconds = (ticks: number): number => Number((ticks / ticksPerSecond).toPrecision(15));
  return {
    meanSeconds: seconds(Number(total) / times.length),
    p99Seconds: seconds(percentile(times, 99)),
    makespanSeconds: seconds(ends.reduce((last, end) => Math.max(last, end)) - arrivals[0]),
  };
}
