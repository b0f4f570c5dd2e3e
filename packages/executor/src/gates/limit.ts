import { MAX_DELAY, type NamedLimit, type Rate, type Use } from "@dispatchq/core";
import type { LimitStats } from "../api/monitoring.js";
import type { Gate, Task } from "../task/task.js";
import { type Timer, tidyLater } from "../task/timing.js";
import { goesBefore, Lines, NO_TASKS, type Waking } from "./line.js";
import { delayUntil, Window } from "./window.js";

/** Idle keys are swept out this often, in ms, and whenever the keys have doubled. */
const SWEEP_INTERVAL = 1000;
const SPARE_KEYS = 1024;

/** The state of one key. */
class Bucket {
  /** How many running tasks use it, and their total amount. */
  users = 0;
  inUse = 0;
  window: Window | undefined = undefined;
  /** The end of its back-off, or 0. */
  closedUntil = 0;
  lines: Lines | undefined = undefined;
  /** Set while a head waits for the rate or the back-off. */
  timer: Timer | undefined = undefined;
}

/**
 * One named limit. Only the head of a key's line is ever woken, and it wakes the next as it starts, so a step costs
 * O(log n) however many tasks wait.
 */
export class Limit implements Gate {
  readonly name: string;
  concurrency = Infinity;
  rate: Rate | null = null;
  /** How many unfinished tasks use it, how many of them are running, and the total amount that those hold. */
  private tasks = 0;
  private users = 0;
  private inUse = 0;
  private readonly waking: Waking;
  /** Deleting each key as it falls idle would be slow: a V8 `Map` keeps deleted entries until it next grows. */
  private readonly buckets = new Map<string, Bucket>();
  private sweepAtSize = SPARE_KEYS;
  private sweepAtTime = Infinity;
  private isSweepSet = false;

  constructor(name: string, waking: Waking) {
    this.name = name;
    this.waking = waking;
  }

  get stats(): LimitStats {
    const { concurrency, rate } = this;
    return {
      concurrency,
      rate: rate && { ...rate },
      inUse: this.inUse,
      running: this.users,
      waiting: this.tasks - this.users,
    };
  }

  /** Counts a new task that uses it. */
  enrol(): this {
    this.tasks++;
    return this;
  }

  /** O(keys). */
  change({ concurrency, rate }: Required<NamedLimit>): void {
    this.concurrency = concurrency;
    this.rate = rate;
    for (const bucket of this.buckets.values()) this.wakeHeads(bucket);
  }

  /** Lets through all who wait, and all who were submitted with it. */
  remove(): void {
    for (const bucket of this.buckets.values()) bucket.closedUntil = 0;
    this.change({ concurrency: Infinity, rate: null });
  }

  /** A shorter back-off never cuts a longer one short. */
  backOff(key: string, ms: number): void {
    const bucket = this.bucketOf(key);
    bucket.closedUntil = Math.max(bucket.closedUntil, performance.now() + ms);
  }

  useOf(task: Task): Use {
    const uses = task.options.uses as readonly Use[];
    return uses.length === 1 ? uses[0] : (uses.find(({ limit }) => limit === this.name) as Use);
  }

  /** The running tasks on the task's key, if they are all among the candidates. */
  usersAmong(task: Task, candidates: Task[]): Task[] | undefined {
    const { key } = this.useOf(task);
    const users = candidates.filter(({ options }) =>
      options.uses?.some((use) => use.limit === this.name && use.key === key),
    );
    return users.length > 0 && users.length === this.buckets.get(key)?.users ? users : undefined;
  }

  /** A task is held up by an earlier one only if the key has no room for that one now. */
  blocker(task: Task): Gate | undefined {
    const { key, amount } = this.useOf(task);
    const bucket = this.buckets.get(key);
    if (bucket === undefined) return undefined;
    if (!this.fits(bucket, amount)) return this;
    for (const head of bucket.lines?.heads ?? NO_TASKS) {
      if (goesBefore(head, task, this.waking) && !this.fits(bucket, this.useOf(head).amount)) return this;
    }
    return undefined;
  }

  wait(task: Task): void {
    const bucket = this.bucketOf(this.useOf(task).key);
    bucket.lines ??= new Lines(this.waking);
    bucket.lines.add(task);
    if (bucket.lines.heads.includes(task)) this.wakeHeads(bucket);
  }

  leave(task: Task): void {
    if (task.stage === "done") this.tasks--;
    const bucket = this.buckets.get(this.useOf(task).key);
    if (bucket?.lines?.delete(task)) this.wakeHeads(bucket);
  }

  acquire(task: Task): void {
    const { key, amount } = this.useOf(task);
    const bucket = this.bucketOf(key);
    bucket.users++;
    bucket.inUse += amount;
    this.users++;
    this.inUse += amount;
    if (this.rate !== null) {
      bucket.window ??= new Window();
      bucket.window.record(performance.now(), amount);
    }
    if (bucket.lines?.delete(task)) this.wakeHeads(bucket);
  }

  release(task: Task): void {
    const { key, amount } = this.useOf(task);
    const bucket = this.bucketOf(key);
    // Fractions leave a rounding error behind.
    bucket.inUse = --bucket.users === 0 ? 0 : bucket.inUse - amount;
    this.inUse = --this.users === 0 ? 0 : this.inUse - amount;
    this.wakeHeads(bucket);
  }

  private fits(bucket: Bucket, amount: number): boolean {
    if (!this.hasRoom(bucket, amount)) return false;
    const { rate } = this;
    if (rate === null && bucket.closedUntil === 0) return true;
    const now = performance.now();
    return now >= bucket.closedUntil && (rate === null || (bucket.window?.fits(rate, now, amount) ?? true));
  }

  /** An amount above the limit, which can only have been lowered, runs alone. */
  private hasRoom({ users, inUse }: Bucket, amount: number): boolean {
    return users === 0 || inUse + amount <= this.concurrency;
  }

  /** Wakes the heads that may start, and sets the timer for one that waits only for time to pass. */
  private wakeHeads(bucket: Bucket): void {
    const { lines } = bucket;
    if (lines === undefined) return;
    clearTimeout(bucket.timer);
    bucket.timer = undefined;
    if (lines.size === 0) bucket.lines = undefined;
    const isTimed = this.rate !== null || bucket.closedUntil > 0;
    const now = isTimed ? performance.now() : 0;
    let opensAt = Infinity;
    for (const head of lines.heads) {
      const { amount } = this.useOf(head);
      if (this.blocker(head) === undefined) {
        this.waking.wake(head);
      } else if (isTimed && this.hasRoom(bucket, amount)) {
        const time = Math.max(
          bucket.closedUntil,
          (this.rate && bucket.window?.opensAt(this.rate, now, amount)) ?? 0,
        );
        if (time > now) opensAt = Math.min(opensAt, time);
      }
    }
    if (opensAt < Infinity) {
      bucket.timer = setTimeout(() => this.wakeHeads(bucket), Math.min(delayUntil(opensAt, now), MAX_DELAY));
    }
  }

  private bucketOf(key: string): Bucket {
    let bucket = this.buckets.get(key);
    if (bucket === undefined) {
      if (this.buckets.size >= this.sweepAtSize || performance.now() >= this.sweepAtTime) this.sweep();
      bucket = new Bucket();
      this.buckets.set(key, bucket);
      this.sweepLater();
    }
    return bucket;
  }

  private sweepLater(): void {
    if (this.isSweepSet || this.buckets.size === 0) return;
    this.isSweepSet = true;
    this.sweepAtTime = performance.now() + SWEEP_INTERVAL;
    tidyLater(() => {
      this.isSweepSet = false;
      this.sweep();
      this.sweepLater();
    }, SWEEP_INTERVAL);
  }

  private sweep(): void {
    const { rate } = this;
    const now = performance.now();
    const isBusy = ({ users, lines, closedUntil, window }: Bucket): boolean =>
      users > 0 ||
      lines !== undefined ||
      closedUntil > now ||
      (rate !== null && (window?.used(rate, now) ?? 0) > 0);
    for (const [key, bucket] of this.buckets) if (!isBusy(bucket)) this.buckets.delete(key);
    this.sweepAtSize = 2 * this.buckets.size + SPARE_KEYS;
    this.sweepAtTime = now + SWEEP_INTERVAL;
  }
}
