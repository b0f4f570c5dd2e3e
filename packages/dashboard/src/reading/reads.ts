import { DispatchError } from "@dispatchq/core";
import { type Cache, type Entry, FRESH } from "./cache.js";

/** How many ms a page waits for what it cannot do without, and for the rest. */
const PATIENCE = { needed: 15_000, wanted: 60 };

/** One request's reads, through the cache. A `key` says all that its result depends on. */
export class Reads {
  /** Whether the page has gone without something that it wanted. */
  isPartial = false;
  private readonly cache: Cache;
  private readonly isRefresh: boolean;
  private readonly used: Entry[] = [];

  constructor(cache: Cache, isRefresh: boolean) {
    this.cache = cache;
    this.isRefresh = isRefresh;
  }

  async need<Value extends {}>(key: unknown[], read: () => Promise<Value>): Promise<Value> {
    const value = await within(PATIENCE.needed, this.start(key, read));
    if (value !== undefined) return value;
    throw new DispatchError("ERR_TIMEOUT", `the database gave no answer within ${PATIENCE.needed / 1000} s`);
  }

  /** For a pass over all jobs. If that is slow, the page goes without it, and asks to be refreshed at once. */
  async want<Value extends {}>(key: unknown[], read: () => Promise<Value>): Promise<Value | undefined> {
    if (this.isRefresh) return this.need(key, read);
    const value = await within(PATIENCE.wanted, this.start(key, read));
    this.isPartial ||= value === undefined;
    return value;
  }

  /** After a change or its refusal, so that whoever tried it sees the queue as it now is. */
  forget(): void {
    this.cache.clear();
  }

  /** In how many ms all that was read will be stale. Every tab on a page is given the same moment, so they share one read. */
  get refreshIn(): number {
    if (this.isPartial) return 0;
    const expiries = this.used.map((entry) => entry.expiresAt).filter(Number.isFinite);
    if (expiries.length === 0) return FRESH.least;
    return Math.max(0, Math.ceil(Math.max(...expiries) - performance.now()));
  }

  private start<Value>(key: unknown[], read: () => Promise<Value>): Promise<Value> {
    const entry = this.cache.get(JSON.stringify(key), read);
    this.used.push(entry);
    return entry.value;
  }
}

function within<Value>(ms: number, promise: Promise<Value>): Promise<Value | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => resolve(undefined), ms);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
