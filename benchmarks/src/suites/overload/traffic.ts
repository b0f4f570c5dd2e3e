import { seeded } from "../../harness/index.js";
import { sleep } from "./clock.js";

export const SHARE = "in time, % of those possible";
export const QUERIES = 4;
export const DEADLINE = 1000;
/** All that the service is told. */
export const SETTINGS = { concurrency: "auto", waitTimeout: 0.3 * DEADLINE } as const;
/** After the start and after the change, answers do not count for so many ms. */
const SETTLING = 10_000;

export interface Traffic {
  /** The requests a second that the backend can serve, in each phase. */
  capacities: number[];
  phaseMs: number;
  /** A percentage of the first capacity. */
  load: number;
  onPhase(phase: number): void;
  /** Resolves with whether the request was answered. */
  send(): Promise<boolean>;
}

/** Sends requests at random moments, however slowly they are answered. Returns the `SHARE` of the worst phase. */
export async function drive({ capacities, phaseMs, load, onPhase, send }: Traffic): Promise<number> {
  const random = seeded();
  const shares = capacities.map((capacity) => ({
    sent: 0,
    inTime: 0,
    most: (capacity * (phaseMs - SETTLING)) / 1000,
  }));
  const gap = (): number => (-Math.log(1 - random.fraction()) * 100_000) / (load * capacities[0]);
  const began = performance.now();
  let at = 0;
  for (const [phase, share] of shares.entries()) {
    onPhase(phase);
    for (; at < (phase + 1) * phaseMs; at += gap()) {
      if (began + at > performance.now()) await sleep(began + at - performance.now());
      const sentAt = performance.now();
      const weight = Number(at % phaseMs >= SETTLING);
      share.sent += weight;
      send().then((isAnswered) => {
        if (isAnswered && performance.now() - sentAt <= DEADLINE) share.inTime += weight;
      });
    }
  }
  await sleep(DEADLINE);
  return 100 * Math.min(...shares.map(({ sent, inTime, most }) => inTime / Math.min(sent, most)));
}
