import {
  AsyncContext,
  checkDuration,
  checkFunction,
  checkLimit,
  checkOptions,
  DispatchError,
  invalid,
} from "@dispatchq/core";
import { twoLevel } from "@dispatchq/two-level";
import { GapWatch } from "./gap-watch.js";

export interface SequencerOptions {
  /**
   * Called with the ids that have been missing for `gapTimeout`, lowest first and at most 10,000, and again
   * every `gapTimeout` until they arrive. Load them and `run` them, or `skip` them.
   */
  onGap: (missing: number[]) => unknown;
  /** The first id. Default 1. */
  first?: number | undefined;
  /** How long an id may be missing before `onGap` hears of it, in ms. Default 2,000. */
  gapTimeout?: number | undefined;
  /** How many ids may wait for earlier ones. Default 100,000. */
  maxBuffered?: number | undefined;
  /** Called when `onGap` throws or rejects. `onGap` is called again regardless. Default `console.error`. */
  onError?: ((error: unknown) => void) | undefined;
}

interface Buffered {
  readonly callback: () => unknown;
  readonly context: AsyncContext;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

const MAX_REPORTED = 10_000;

/**
 * Calls back in id order for numbered events that arrive out of order. It does not await a callback's result,
 * so the work itself may overlap: hand it to an executor, with a `key` or `path`.
 *
 * `run`, `skip` and `skipTo` are O(log n) or better, plus the callbacks that they release.
 */
export class Sequencer {
  private readonly maxBuffered: number;
  private readonly gaps: GapWatch;
  private readonly waiting = new Map<number, Buffered>();
  /** Ids above `nextId` that will never come. */
  private readonly skipped = new Set<number>();
  /** The ids that are waiting or skipped, lowest first. */
  private readonly known = twoLevel<number>();
  private nextId: number;
  /** While a callback runs, an id that it releases waits for it to return: order holds and the stack stays flat. */
  private calling = false;
  /** Whatever is missing below this has been given up. */
  private floor = -Infinity;
  private closed = false;

  constructor(options: SequencerOptions) {
    checkOptions("Sequencer", options, ["onGap", "first", "gapTimeout", "maxBuffered", "onError"]);
    const { onGap, first = 1, gapTimeout = 2000, maxBuffered = 100_000, onError = logError } = options;
    checkFunction("onGap", onGap);
    checkId("first", first);
    checkDuration("gapTimeout", gapTimeout, 1);
    checkLimit("maxBuffered", maxBuffered, 0);
    checkFunction("onError", onError);
    this.nextId = first;
    this.maxBuffered = maxBuffered;
    // A gap belongs to no one caller, so `onGap` sees the context that the sequencer was made in.
    const context = new AsyncContext("dispatchq");
    const report = (end: number): unknown => attempt(() => onGap(this.missingBelow(end))).catch(onError);
    this.gaps = new GapWatch(gapTimeout, (end) => context.runInAsyncScope(report, undefined, end));
  }

  /** The lowest id that has been neither called back nor skipped. */
  get next(): number {
    return this.nextId;
  }

  /** How many ids wait for earlier ones. */
  get buffered(): number {
    return this.waiting.size;
  }

  /**
   * Calls back once every lower id has been called back or skipped, which may be at once, and settles as the
   * callback does. Rejects with `ERR_LATE` if the id was seen or skipped before, and with `ERR_QUEUE_FULL`,
   * after which it may be sent again, if it would have to wait in a full buffer.
   */
  run<R>(id: number, callback: () => R): Promise<Awaited<R>> {
    checkId("id", id);
    checkFunction("callback", callback);
    if (this.closed) return Promise.reject(closedBefore(id));
    if (!this.isMissing(id)) {
      return Promise.reject(new DispatchError("ERR_LATE", `id ${id} was already seen or skipped`));
    }
    if (id === this.nextId) {
      if (!this.calling) return this.callNow(callback);
    } else if (this.waiting.size >= this.maxBuffered) {
      const reason = `${this.waiting.size} ids already wait for id ${this.nextId} (maxBuffered)`;
      return Promise.reject(new DispatchError("ERR_QUEUE_FULL", `id ${id} was refused: ${reason}`));
    }
    this.gaps.arrivedEarly(id);
    this.known.push(id, id);
    const context = new AsyncContext("dispatchq");
    return new Promise((resolve, reject) => this.waiting.set(id, { callback, context, resolve, reject }));
  }

  /** Gives up on an id, so that later ones need not wait for it. Returns `false` if it was not missing. */
  skip(id: number): boolean {
    checkId("id", id);
    if (this.closed || !this.isMissing(id)) return false;
    this.skipped.add(id);
    this.known.push(id, id);
    this.release();
    return true;
  }

  /** Gives up on every missing id below this one. Those that did arrive are called back. */
  skipTo(id: number): void {
    checkId("id", id);
    this.floor = Math.max(this.floor, id);
    this.release();
  }

  /** Rejects the buffered ids, and any later one, with `ERR_CLOSED`. */
  close(): void {
    this.closed = true;
    this.gaps.stop();
    for (const [id, { reject }] of this.waiting) reject(closedBefore(id));
    this.waiting.clear();
    this.skipped.clear();
    this.known.clear();
  }

  private isMissing(id: number): boolean {
    return id >= this.nextId && id >= this.floor && !this.waiting.has(id) && !this.skipped.has(id);
  }

  private callNow<R>(callback: () => R): Promise<Awaited<R>> {
    this.nextId++;
    this.calling = true;
    const result = attempt(callback);
    this.calling = false;
    this.release();
    return result;
  }

  private release(): void {
    if (this.calling) return;
    this.calling = true;
    // It visits only the ids that arrived, since the distance to the floor may be astronomical.
    while ((this.known.peek() ?? Infinity) <= Math.max(this.nextId, this.floor))
      this.pass(this.known.shift() as number);
    this.nextId = Math.max(this.nextId, this.floor);
    this.calling = false;
    this.gaps.advancedTo(this.nextId);
  }

  private pass(id: number): void {
    const buffered = this.waiting.get(id);
    if (!this.waiting.delete(id)) this.skipped.delete(id);
    this.nextId = id + 1;
    buffered?.context.runInAsyncScope(callBack, undefined, buffered);
  }

  private missingBelow(end: number): number[] {
    const missing: number[] = [];
    for (let id = this.nextId; id < end && missing.length < MAX_REPORTED; id++) {
      if (this.isMissing(id)) missing.push(id);
    }
    return missing;
  }
}

/** A thenable does its work in `then`, so it is adopted in the same context as the callback. */
function callBack({ callback, resolve, reject }: Buffered): void {
  try {
    resolve(callback());
  } catch (error) {
    reject(error);
  }
}

function attempt<R>(callback: () => R): Promise<Awaited<R>> {
  try {
    return Promise.resolve(callback());
  } catch (error) {
    return Promise.reject(error);
  }
}

function checkId(name: string, id: unknown): void {
  if (!Number.isSafeInteger(id)) throw invalid(name, "a safe integer", id, "number");
}

function closedBefore(id: number): DispatchError {
  return new DispatchError("ERR_CLOSED", `the sequencer was closed before id ${id} had its turn`);
}

function logError(error: unknown): void {
  console.error("Sequencer: onGap failed, and will be called again.", error);
}
