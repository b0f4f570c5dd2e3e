/**
 * How owners of one key in different processes make way for each other.
 *
 * An owner that writes back to back leaves no gap for a slower rival's attempt, and never learns of that rival,
 * since it never loses. So an owner that has been busy for a whole period stays out of the first tenth of each, by
 * the wall clock, and one that keeps losing aims for just those gaps.
 */
const PERIOD = 500;
const GAP = 50;
/** An owner that has lost a write knows that it has a rival, and pauses after each of so many batches. */
const CAREFUL_BATCHES = 32;
/** The longest such pause, as a multiple of one attempt. */
const PAUSE_FACTOR = 2;

export function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** At most `longest`, and random, so that writers that met once do not keep meeting. */
export function waitAfterLoss(longest: number, losses: number): number {
  const untilGap = PERIOD - (Date.now() % PERIOD) + (Math.random() * GAP) / 5;
  // The two clocks may disagree, so every other wait takes its chance.
  return untilGap <= longest && losses % 2 === 0 ? untilGap : Math.random() * longest;
}

/** The pauses of one key's owner. */
export class Pauses {
  readonly key: string;
  private readonly busySince = Date.now();
  private lastBatchAt = this.busySince;
  private carefulBatches = 0;

  constructor(key: string) {
    this.key = key;
  }

  /** Whether the key has been idle for too short a time to be of use to a rival. */
  get isStillBusy(): boolean {
    return Date.now() - this.lastBatchAt < GAP / 10;
  }

  /** How long to pause after a batch, in ms, given how often it lost and how long its last attempt took. */
  after(losses: number, duration: number): number {
    const now = Date.now();
    this.carefulBatches = losses > 0 ? CAREFUL_BATCHES : this.carefulBatches - 1;
    let pause = 0;
    if (this.carefulBatches > 0 && duration >= 1) pause = Math.random() * PAUSE_FACTOR * duration;
    // A batch that began just before the gap would write inside it.
    const lead = Math.min(duration, GAP);
    if (now - this.busySince >= PERIOD) pause = Math.max(pause, GAP + lead - ((now + lead) % PERIOD));
    this.lastBatchAt = now + pause;
    return pause;
  }
}
