import type { Bounds } from "./concurrency.js";

const START = 8;
/** Tasks may take this many times their unloaded time. Some queueing keeps the backend busy, and outweighs noise. */
const TOLERANCE = 1.3;
const MAX_GROWTH = 1.5;
const MAX_CUT = 0.5;
/** A batch's mean is good enough once its standard error is this share of it, or it has the most samples, which are fewer at a low level. */
const PRECISION = 0.07;
const MIN_SAMPLES = 16;
const MAX_SAMPLES = 200;
/** Added to each run time, since differences below it are noise. In ms. */
const RESOLUTION = 1;
/** So many overloads end a batch early. They cut the level to no less than this share, and it then rises in small steps. */
const MAX_OVERLOADS = 3;
const OVERLOAD_CUT = 0.85;
const CAREFUL_STEP = 0.25;
/** Probes are at least this many ms apart, and this many run times. */
const MIN_PERIOD = 4096;
const RUNS_PER_PERIOD = 32;
/** What a probe may add to the unloaded time, so that one lucky batch is forgotten. */
const DRIFT = 1.01;

/**
 * Finds a concurrency from its tasks' run times, as TCP Vegas finds a window from round trips. After each batch of
 * tasks it scales its level by the time that it tolerates over the time that they took. It has no timer.
 *
 * To learn the unloaded time, it *probes*: it halves the concurrency for one batch, as BBR does. Processes that share
 * a backend would each measure the others' load, and all creep upwards. So they probe at the same moments of the wall
 * clock. And in case their clocks differ, a probe raises that time by much only after a whole period of cuts in vain.
 * If they overload it from the start, half is still too many, so a probe that is quicker than ever halves again.
 */
export class Tuner {
  private bounds: Bounds;
  private level: number;
  private unloaded = Infinity;
  private isProbing = false;
  /** When the period of the last probe began, and whether any batch since has surely been quick enough. */
  private probedIn = Number.NaN;
  private wasQuick = false;
  /** The concurrency at the last overload, until a period has passed without one. */
  private ceiling = Infinity;
  private overloadedAt = 0;
  /** Of the last batches. A few tasks alone may happen to be alike. */
  private spread = 0.25;
  private batch = newBatch(-Infinity);

  constructor(bounds: Bounds) {
    this.bounds = bounds;
    this.level = this.clamp(START);
  }

  get concurrency(): number {
    return Math.round(this.clamp(this.isProbing ? this.level / 2 : this.level));
  }

  within(bounds: Bounds): this {
    this.bounds = bounds;
    this.level = this.clamp(this.level);
    return this;
  }

  /** Notes an attempt that has just ended. Returns whether that ended a batch, and so may have changed the concurrency. O(1). */
  record(startedAt: number, isOverload: boolean, doTasksWait: boolean): boolean {
    const { batch } = this;
    batch.didTasksWait ||= doTasksWait;
    // A batch begins once the last change shows. To leave out the older tasks after that would leave out the long ones.
    if (startedAt < batch.since && (isOverload || batch.count === 0)) return false;
    const now = performance.now();
    if (isOverload) {
      batch.overloads++;
    } else {
      const time = now - startedAt + RESOLUTION;
      batch.count++;
      batch.sum += time;
      batch.squares += time * time;
    }
    if (batch.overloads < MAX_OVERLOADS && !this.hasEnough(batch)) return false;
    if (batch.overloads > 0) this.retreat(batch, now);
    else this.follow(batch, now);
    if (batch.count >= MIN_SAMPLES) this.spread = (this.spread + spreadOf(batch)) / 2;
    this.batch = newBatch(now);
    return true;
  }

  private hasEnough(batch: Batch): boolean {
    const { count } = batch;
    if (count < Math.max(MIN_SAMPLES, this.level)) return false;
    return (
      count >= Math.min(MAX_SAMPLES, MIN_SAMPLES * this.level) || this.varianceOf(batch) <= PRECISION ** 2
    );
  }

  /** The square of its mean's standard error, as a share of that mean. */
  private varianceOf(batch: Batch): number {
    return Math.max(spreadOf(batch), this.spread) / batch.count;
  }

  private retreat({ count, overloads }: Batch, now: number): void {
    this.ceiling = this.concurrency;
    this.overloadedAt = now;
    this.level = this.clamp(this.level * Math.max(OVERLOAD_CUT, count / (count + overloads)));
  }

  private follow(batch: Batch, now: number): void {
    const { count, sum, didTasksWait } = batch;
    const mean = sum / count;
    // The batch may have been lucky, by two standard errors.
    const atMost = mean * (1 + 2 * Math.sqrt(Math.max(this.varianceOf(batch), PRECISION ** 2)));
    // Periods are powers of two, so that processes with different ones still meet.
    const period = Math.max(
      MIN_PERIOD,
      2 ** Math.ceil(Math.log2(RUNS_PER_PERIOD * Math.min(this.unloaded, mean))),
    );
    const periodStart = Date.now() - (Date.now() % period);
    if (this.isProbing && atMost < this.unloaded) {
      this.unloaded = mean;
      this.level = this.clamp(this.level / 2);
      return;
    }
    if (this.isProbing) {
      this.unloaded = this.wasQuick ? Math.min(Math.sqrt(mean * this.unloaded), this.unloaded * DRIFT) : mean;
      this.isProbing = this.wasQuick = false;
      this.probedIn = periodStart;
      return;
    }
    // The first batch is only a guess: it can end before any long task does.
    const isFirst = this.unloaded === Infinity;
    this.unloaded = isFirst ? mean : Math.min(this.unloaded, atMost);
    this.wasQuick ||= !isFirst && atMost <= TOLERANCE * this.unloaded;
    if (now - this.overloadedAt > period) this.ceiling = Infinity;

    const headroom = (TOLERANCE * this.unloaded) / mean;
    const most = Math.min(this.level * MAX_GROWTH, Math.max(this.ceiling - 1, this.level + CAREFUL_STEP));
    if (headroom < 1) this.level = this.clamp(this.level * Math.max(MAX_CUT, headroom));
    else if (didTasksWait) this.level = this.clamp(Math.min(most, this.level * headroom));
    // A backend that refuses has no queue to drain, and would only stand idle.
    const mayBeQueueing = this.ceiling === Infinity || mean > Math.sqrt(TOLERANCE) * this.unloaded;
    this.isProbing = didTasksWait && mayBeQueueing && periodStart !== this.probedIn;
  }

  private clamp(level: number): number {
    return Math.max(this.bounds.min, Math.min(this.bounds.max, level));
  }
}

/** The attempts that have ended since the last change. */
interface Batch {
  readonly since: number;
  count: number;
  /** Of their run times. */
  sum: number;
  squares: number;
  overloads: number;
  didTasksWait: boolean;
}

/** The variance of its run times, over the square of their mean. */
function spreadOf({ count, sum, squares }: Batch): number {
  return (count * squares) / (sum * sum) - 1;
}

function newBatch(since: number): Batch {
  return { since, count: 0, sum: 0, squares: 0, overloads: 0, didTasksWait: false };
}
