import {
  AsyncContext,
  type Backend,
  checkDuration,
  checkFunction,
  checkLimit,
  checkOptions,
  checkSignal,
  nextTurn,
  unwatchAbort,
  watchAbort,
} from "@dispatchq/core";
import { twoLevel } from "@dispatchq/two-level";
import { commit, type LossPolicy, type Pending, type Store, type Update } from "./batch.js";
import { type Key, normalizeKey } from "./key.js";
import { Recent } from "./recent.js";
import { Pace, sleep } from "./rivals.js";

export interface UpdaterOptions<T, K, Version> extends Store<T, K, Version> {
  /** The most updates that share one read and one write. Default 100. */
  maxBatch?: number | undefined;
  /** How many writes a batch may lose before it rejects with `ERR_LOCKED`. Default 20. */
  attempts?: number | undefined;
  /** The longest wait after a first lost write, in ms. It doubles with each loss. Default 2. */
  delay?: number | undefined;
  /** The longest wait after any lost write, in ms. Default 500, or `delay` if that is longer. */
  maxDelay?: number | undefined;
}

export interface UpdateOptions {
  /** Withdraws the update while it is queued. Once its batch has begun, it may be written, so it runs its course. */
  signal?: AbortSignal | undefined;
}

/** A key's updates in order, each with what ends the watch on its signal. */
type Queue<T> = Backend<Pending<T> & { unwatch: (() => void) | undefined }>;

/** However quickly the store answers, timers and IO get a turn after this many batches. */
const BATCHES_PER_TURN = 64;

/**
 * Many writers, one compare-and-swap value per key. One owner per key applies the queued updates in order, with
 * one read and one write a batch, so writers in this process never race each other.
 *
 * `update` is O(1). A key that has had nothing queued for a second takes no memory.
 */
// biome-ignore lint/suspicious/noExplicitAny: `new Updater<T>()` cannot infer the version, and must not reject its use
export class Updater<T, K extends Key = string, Version = any> {
  private readonly store: Store<T, K, Version>;
  private readonly maxBatch: number;
  private readonly policy: LossPolicy;
  /**
   * A key is here for exactly as long as it has an owner. It is not a `Map`, where beside n other keys one that
   * comes and goes would cost O(n) each time.
   */
  private readonly queues: Record<string, Queue<T> | undefined> = Object.create(null);
  private owners = 0;
  /** A batch belongs to no one caller, so `read` and `write` see the context that the updater was made in. */
  private readonly context = new AsyncContext("dispatchq");
  private batches = 0;
  /** They outlast their owners, as a caller that awaits each update ends and restarts its key's owner every time. */
  private readonly paces = new Recent<Pace>();
  private readonly idleWaiters: (() => void)[] = [];

  constructor(options: UpdaterOptions<T, K, Version>) {
    checkOptions("Updater", options, ["read", "write", "maxBatch", "attempts", "delay", "maxDelay"]);
    const { maxBatch = 100, attempts = 20, delay = 2 } = options;
    checkFunction("read", options.read);
    checkFunction("write", options.write);
    checkLimit("maxBatch", maxBatch, 1);
    checkLimit("attempts", attempts, 1);
    checkDuration("delay", delay);
    const { maxDelay = Math.max(delay, 500) } = options;
    checkDuration("maxDelay", maxDelay);
    this.store = options;
    this.maxBatch = maxBatch;
    this.policy = { attempts, delay, factor: 2, maxDelay, jitter: 0 };
  }

  /** The number of keys with updates queued or under way. */
  get size(): number {
    return this.owners;
  }

  /**
   * Queues an update, and resolves to the value that it produced once a write that includes it has held.
   * Rejects with the update's own error, with the error of its batch's `read` or `write`, or with `ERR_LOCKED`.
   * An update must not await another update of its own key, which is queued behind it.
   */
  update(key: K, update: Update<T>, options?: UpdateOptions): Promise<T> {
    const name = normalizeKey(key);
    checkFunction("update", update);
    if (options !== undefined) checkOptions("update options", options, ["signal"]);
    const signal = options?.signal;
    if (signal !== undefined) checkSignal(signal);
    if (signal?.aborted) return Promise.reject(signal.reason);

    const context = new AsyncContext("dispatchq");
    return new Promise((resolve, reject) => {
      const queue = this.queueOf(name, key);
      const pending = {
        update,
        context,
        resolve,
        reject,
        failed: false,
        outcome: undefined,
        unwatch: undefined,
      };
      const ticket = queue.push(0, pending);
      if (signal === undefined) return;
      const withdraw = (reason: unknown): void => {
        queue.remove(ticket);
        reject(reason);
      };
      watchAbort(signal, withdraw);
      Object.assign(pending, { unwatch: () => unwatchAbort(signal, withdraw) });
    });
  }

  /** Resolves once no update is queued or under way. */
  idle(): Promise<void> {
    return this.owners === 0 ? Promise.resolve() : new Promise((resolve) => this.idleWaiters.push(resolve));
  }

  private queueOf(name: string, key: K): Queue<T> {
    let queue = this.queues[name];
    if (queue === undefined) {
      queue = twoLevel();
      this.queues[name] = queue;
      this.owners++;
      void this.context.runInAsyncScope(this.own, this, name, key, queue);
    }
    return queue;
  }

  private async own(name: string, key: K, queue: Queue<T>): Promise<void> {
    // Updates made in one tick share the first batch.
    await undefined;
    const pace = this.paces.get(name) ?? new Pace();
    while (queue.size > 0) {
      const wait = pace.wait();
      if (wait > 0) await sleep(wait);
      // A batch is closed before its read, so that no update sees a value older than its own call.
      const batch = queue.takeMany(this.maxBatch);
      if (batch.length === 0) break;
      for (const { unwatch } of batch) unwatch?.();
      const { losses, duration } = await commit(this.store, key, batch, this.policy);
      pace.record(losses, duration);
      // The turn also lets the callers that were just answered join the next batch.
      if (queue.size > 0 || ++this.batches % BATCHES_PER_TURN === 0) await new Promise<void>(nextTurn);
    }
    this.paces.set(name, pace);
    delete this.queues[name];
    if (--this.owners === 0) for (const resolve of this.idleWaiters.splice(0)) resolve();
  }
}
