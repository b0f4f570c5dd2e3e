/**
 * How owners of one key in different processes make way for each other.
 *
 * An owner that writes back to back leaves no gap for a slower rival's attempt, and never learns of that rival,
 * since it never loses. So a busy owner stays out of gaps that the wall clock sets, and one that keeps losing aims for
 * the next gap that its attempt fits into. The longer a gap, the rarer it is: together they take 15% of the time.
 */
const GAPS = [
  { length: 50, every: 500 },
  { length: 100, every: 2000 },
  { length: 200, every: 4000 },
];
/** An owner keeps to a gap once it has gone this long without an idle spell of that gap's length. */
const BUSY_TIME = 500;
/** Rivals begin at random within this much of a gap's start. */
const SPREAD = 10;
/** An owner that has lost a write knows that it has a rival, and pauses after each of so many batches. */
const CAREFUL_BATCHES = 32;
/** The longest such pause, as a multiple of one attempt. */
const PAUSE_FACTOR = 2;

export function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** At most `longest`, and random, so that writers that met once do not keep meeting. `duration` is the lost attempt's. */
export function waitAfterLoss(longest: number, losses: number, duration: number): number {
  const gap = GAPS.find(({ length }) => duration + SPREAD <= length);
  if (gap === undefined) return Math.random() * longest;
  const untilGap = gap.every - (Date.now() % gap.every) + Math.random() * SPREAD;
  if (gap === GAPS[0]) {
    // The two clocks may disagree, so every other wait takes its chance.
    return untilGap <= longest && losses % 2 === 0 ? untilGap : Math.random() * longest;
  }
  if (untilGap <= longest) return untilGap;
  // The attempts must last until a rare gap comes, and none may still be running as it begins.
  const room = Math.min(longest, Math.max(0, untilGap - duration - 2 * SPREAD));
  return room * (1 - Math.random() / 2);
}

/** When the batches of one key may begin. */
export class Pace {
  /** For each gap, when the key was last idle for as long. */
  private readonly busySince = GAPS.map(() => 0);
  private lastEnd = -Infinity;
  private lastDuration = 0;
  private carefulBatches = 0;
  private pause = 0;

  /** How long to wait before the next batch, in ms. */
  wait(): number {
    const now = Date.now();
    const idle = now - this.lastEnd;
    let start = now + Math.max(0, this.pause - Math.max(0, idle));
    for (let index = 0; index < GAPS.length; index++) {
      const { length, every } = GAPS[index];
      if (idle >= length) this.busySince[index] = now;
      // A batch that took no time wrote nothing, or ran under fake timers, where a wait might never end.
      if (now - this.busySince[index] < BUSY_TIME || this.lastDuration === 0) continue;
      // A batch that began just before the gap would write inside it.
      const lead = Math.min(this.lastDuration, length);
      start += Math.max(0, length + lead - ((start + lead) % every));
    }
    return start - now;
  }

  /** Notes how often a batch lost, and how long its last attempt took. */
  record(losses: number, duration: number): void {
    this.lastEnd = Date.now();
    this.lastDuration = duration;
    this.carefulBatches = losses > 0 ? CAREFUL_BATCHES : this.carefulBatches - 1;
    const isCareful = this.carefulBatches > 0 && duration >= 1;
    this.pause = isCareful ? Math.random() * PAUSE_FACTOR * duration : 0;
  }
}
