import { type NamedLimit, type Rate, tidyLater } from "@dispatchq/core";
import type { LimitStats } from "../api/monitoring.js";
import { Bucket, type Shared } from "./bucket.js";
import type { Waking } from "./line.js";

/** Idle keys are swept out this often, in ms, and whenever the keys have doubled. */
const SWEEP_INTERVAL = 1000;
const SPARE_KEYS = 1024;

/** One named limit, with a bucket for each key that is in use. */
export class Limit implements Shared {
  readonly name: string;
  readonly rank: number;
  concurrency = Infinity;
  rate: Rate | null = null;
  tasks = 0;
  users = 0;
  inUse = 0;
  private readonly waking: Waking;
  /** Deleting each key as it falls idle would be slow: a V8 `Map` keeps deleted entries until it next grows. */
  private readonly buckets = new Map<string, Bucket>();
  /** How many keys have a bound on concurrency of their own. */
  private boundedKeys = 0;
  private keysWithSettings = 0;
  private sweepAtSize = SPARE_KEYS;
  private isSweepSet = false;

  constructor(name: string, rank: number, waking: Waking) {
    this.name = name;
    this.rank = rank;
    this.waking = waking;
  }

  get stats(): LimitStats {
    const { concurrency, rate, inUse, users, tasks } = this;
    return { concurrency, rate: rate && { ...rate }, inUse, running: users, waiting: tasks - users };
  }

  get isBounded(): boolean {
    return this.concurrency < Infinity || this.boundedKeys > 0;
  }

  /** The largest amount that could ever start on a key. */
  mostFor(key: string): number {
    const { concurrency, rate } = (this.keysWithSettings > 0 && this.buckets.get(key)) || this;
    return Math.min(concurrency, rate?.limit ?? Infinity);
  }

  /** O(1). `undefined` gives the key the limit's settings again. */
  changeKey(key: string, own: NamedLimit | undefined): void {
    const bucket = this.bucketOf(key);
    const bounds = (settings?: NamedLimit): number => Number((settings?.concurrency ?? Infinity) < Infinity);
    this.boundedKeys += bounds(own) - bounds(bucket.own);
    this.keysWithSettings += Number(own !== undefined) - Number(bucket.own !== undefined);
    bucket.own = own;
    bucket.refresh();
    if (!this.isSweepSet) this.sweepLater();
  }

  /** O(keys). */
  change({ concurrency, rate }: Required<NamedLimit>): void {
    this.concurrency = concurrency;
    this.rate = rate;
    for (const bucket of this.buckets.values()) bucket.refresh();
  }

  /** Lets through all who wait, and all who were submitted with it. */
  remove(): void {
    this.change({ concurrency: Infinity, rate: null });
    for (const bucket of this.buckets.values()) {
      this.changeKey(bucket.key, undefined);
      bucket.backOff(null);
    }
  }

  /** It lasts only while it is not idle. */
  bucketOf(key: string): Bucket {
    let bucket = this.buckets.get(key);
    if (bucket === undefined) {
      if (this.buckets.size >= this.sweepAtSize) this.sweep();
      bucket = new Bucket(this, key, this.waking);
      this.buckets.set(key, bucket);
      if (!this.isSweepSet) this.sweepLater();
    }
    return bucket;
  }

  private sweepLater(): void {
    this.isSweepSet = true;
    tidyLater(() => {
      this.sweep();
      this.isSweepSet = false;
      if (this.buckets.size > this.keysWithSettings) this.sweepLater();
    }, SWEEP_INTERVAL);
  }

  private sweep(): void {
    for (const bucket of this.buckets.values()) if (bucket.isIdle) this.buckets.delete(bucket.key);
    this.sweepAtSize = 2 * this.buckets.size + SPARE_KEYS;
  }
}
