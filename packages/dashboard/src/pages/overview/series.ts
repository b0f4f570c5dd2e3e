import { readers, words } from "@dispatchq/postgres/internal";
import { readHealth } from "../../reading/shared.js";
import type { Visit } from "../../visit.js";

export const BARS = 60;
/** The ms in one bar, for each time that the charts can look back. */
export const RANGES = { "1h": words.UNITS.m, "6h": 6 * words.UNITS.m, "24h": 24 * words.UNITS.m };
export type Range = keyof typeof RANGES;

/** How many jobs ended in each bar, oldest first. The last is still under way. */
export interface Series {
  range: Range;
  /** When the first bar begins, in ms since 1970. */
  start: number;
  succeeded: number[];
  failed: number[];
}

export async function readSeries(visit: Visit): Promise<Series> {
  const range = visit.query.read("last", readers.choice(Object.keys(RANGES) as Range[])) ?? "1h";
  const { ahead } = await readHealth(visit);
  return visit.reads.need(["throughput", range], async () => {
    const width = RANGES[range];
    const start = (Math.floor((Date.now() + ahead) / width) - BARS + 1) * width;
    const [succeeded, failed] = [Array<number>(BARS).fill(0), Array<number>(BARS).fill(0)];
    for (const ended of await visit.queue.throughput({ since: new Date(start) })) {
      const bar = Math.min(Math.floor((ended.minute.getTime() - start) / width), BARS - 1);
      succeeded[bar] += ended.succeeded;
      failed[bar] += ended.failed;
    }
    return { range, start, succeeded, failed };
  });
}
