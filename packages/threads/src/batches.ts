import { clearImmediate, setImmediate } from "node:timers";
import type { Batching, Settled } from "@dispatchq/executor/internal";
import { Batch } from "./batch.js";
import { BATCH_BYTES, LARGE, READ_AHEAD_BYTES, sizeOf } from "./copying.js";
import { transferListOf } from "./per-thread.js";

/** How long a batch should take, in ms: long enough to dwarf its messages, short enough to share threads fairly. */
const TARGET_COST = 2;
/** Bounds the read-ahead where the lane's limits are high, or `Infinity`. */
const MAX_BATCHES = 256;

export interface BatchesOptions {
  readonly ordered: boolean;
  /** How many batches it takes to keep the threads busy. */
  readonly minAhead: number;
  readonly signal: AbortSignal;
  /** The most inputs in a task, which may change. */
  maxSize(): number;
  /** About how much memory an input will hold while it waits. */
  sizeOf(input: unknown): number;
  /** Returns an input as it is to be sent. */
  copy(input: unknown, bytes: number): unknown;
  /** Called as a batch becomes a task. It throws to refuse. */
  onTask(): void;
}

/**
 * The inputs of a `map` that were read and not yet consumed, in order, cut into batches.
 *
 * The first batches hold one input, and each reply sets the size of those to come. When inputs turn slow, a
 * thread hands back the rest of its batch, which is cut again at the new size and spread over the threads.
 * An input or a result costs O(1), and a batch O(batches).
 */
export class Batches implements Batching<unknown, Batch> {
  readonly signal: AbortSignal;
  onDue = (): void => {};
  private readonly options: BatchesOptions;
  private readonly list: Batch[] = [];
  private readonly tasks = new Map<Settled, Batch>();
  /** How many inputs have been read. */
  private count = 0;
  private batchSize = 1;
  /** The last batch, while it takes more inputs. */
  private filling: { batch: Batch; since: number; flush: NodeJS.Immediate } | undefined = undefined;
  private latest: Batch | undefined = undefined;
  /** These four follow from the list, and `review` keeps them so. */
  private bytes = 0;
  private hasFailure = false;
  private firstUnsent = -1;
  private front: Batch | undefined = undefined;

  constructor(options: BatchesOptions) {
    this.options = options;
    this.signal = options.signal;
  }

  get size(): number {
    return this.list.length;
  }

  get hasWorkLeft(): boolean {
    return this.tasks.size > 0 || this.firstUnsent >= 0 || (this.filling !== undefined && !this.hasFailure);
  }

  get next(): Settled | undefined {
    const { front } = this;
    if (front === undefined) return undefined;
    if (front.taken === front.outputs.length) return { outcome: "failed", value: front.error };
    return { outcome: "completed", value: front.outputs[front.taken] };
  }

  shift(): void {
    const front = this.front as Batch;
    if (++front.taken < front.outputs.length) return;
    if (front.state === "done") this.list.splice(this.list.indexOf(front), 1);
    this.review();
  }

  wantsInput(limit: number): boolean {
    return !this.hasFailure && (this.filling !== undefined || this.hasRoomAt(this.list.length, limit));
  }

  put(original: unknown): void {
    const bytes = this.options.sizeOf(original);
    const input = this.options.copy(original, bytes);
    // A thread could not hand back an input that was moved to it.
    const isAlone = bytes >= LARGE || transferListOf(input) !== undefined;
    if (isAlone) this.seal();
    const { batch, since } = this.filling ?? this.begin(original);
    const length = batch.inputs.push(input);
    batch.bytes += bytes;
    this.count++;
    // Slow inputs must not hold the event loop for a whole batch. The clock is read as the length doubles.
    const isLate = (length & (length - 1)) === 0 && performance.now() - since > TARGET_COST;
    if (isAlone || isLate || length >= this.batchSize || batch.bytes >= BATCH_BYTES) this.seal();
  }

  isDue(limit: number, isLast: boolean): boolean {
    if (isLast) this.seal();
    return this.firstUnsent >= 0 && this.hasRoomAt(this.firstUnsent, limit + 1);
  }

  take(): Batch {
    const batch = this.list[this.firstUnsent];
    batch.state = "sent";
    this.batchSize = Math.min(this.batchSize, this.options.maxSize());
    this.cut(batch, this.batchSize);
    this.latest = batch;
    return batch;
  }

  add(task: Settled): void {
    this.options.onTask();
    this.tasks.set(task, this.latest as Batch);
    this.review();
  }

  refuse(error: unknown): void {
    this.finish(this.latest as Batch, { outcome: "failed", value: error });
  }

  /** Takes in the results of an attempt. Only an input that failed stays in the batch, for a retry. */
  record(batch: Batch): void {
    if (batch.call === undefined) return;
    const { outputs, failure, elapsed } = batch.call;
    batch.call = undefined;
    batch.error = failure?.error;
    const tried = outputs.length + (failure === undefined ? 0 : 1);
    this.cut(batch, tried);
    batch.inputs = batch.inputs.slice(outputs.length);
    batch.index += outputs.length;
    batch.outputs = batch.outputs.concat(outputs);
    batch.bytes = sizeOf(batch.outputs);
    const fits = failure === undefined ? Math.floor((TARGET_COST * tried) / elapsed) : 1;
    this.batchSize = Math.min(fits || 1, this.options.maxSize());
  }

  settled(task: Settled): void {
    const batch = this.tasks.get(task);
    if (batch === undefined) return;
    this.tasks.delete(task);
    // A timeout comes before the call has ended.
    this.record(batch);
    this.finish(batch, task);
  }

  clear(): Settled[] {
    const tasks = [...this.tasks.keys()];
    this.seal();
    for (const batch of this.list.splice(0)) batch.call = undefined;
    this.tasks.clear();
    this.review();
    return tasks;
  }

  private hasRoomAt(position: number, limit: number): boolean {
    if (position < Math.min(this.options.minAhead, limit)) return true;
    return this.list.length < Math.min(limit, MAX_BATCHES) && this.bytes < READ_AHEAD_BYTES;
  }

  private begin(original: unknown): NonNullable<Batches["filling"]> {
    const batch = new Batch(this.count);
    batch.original = original;
    this.list.push(batch);
    // Inputs may trickle in, and must not wait for their batch to fill.
    const flush = setImmediate(() => {
      this.seal();
      this.onDue();
    });
    this.filling = { batch, since: performance.now(), flush };
    return this.filling;
  }

  private seal(): void {
    if (this.filling === undefined) return;
    clearImmediate(this.filling.flush);
    this.filling.batch.state = "unsent";
    this.filling = undefined;
    this.review();
  }

  private cut(batch: Batch, length: number): void {
    if (batch.inputs.length > length) this.list.splice(this.list.indexOf(batch) + 1, 0, batch.split(length));
  }

  private finish(batch: Batch, { outcome, value }: Settled): void {
    batch.state = outcome === "completed" ? "done" : "failed";
    batch.error = value;
    batch.original = undefined;
    this.review();
  }

  private review(): void {
    const { list, options } = this;
    const failed = list.findIndex(({ state }) => state === "failed");
    const unsent = list.findIndex(({ state }) => state === "unsent");
    this.bytes = list.reduce((sum, { bytes }) => sum + bytes, 0);
    this.hasFailure = failed >= 0;
    // What comes after a failure will never be yielded.
    this.firstUnsent = failed < 0 || (options.ordered && unsent < failed) ? unsent : -1;
    if (options.ordered) {
      this.front = list[0]?.isFinished ? list[0] : undefined;
      return;
    }
    const hasResults = list.find((batch) => batch.isFinished && batch.taken < batch.outputs.length);
    // A refusal, as by `close`, lets the batches that were accepted finish.
    const isRefusal = (list[failed]?.error as { code?: unknown } | undefined)?.code === "ERR_CLOSED";
    this.front = hasResults ?? (isRefusal && this.tasks.size > 0 ? undefined : list[failed]);
  }
}
