import { describe, unwatchAbort, watchAbort } from "@dispatchq/core";
import type { Inputs } from "@dispatchq/executor";
import { type Batch, Batches } from "./batches.js";
import type { Call } from "./call.js";
import { notCopied, snapshot } from "./copying.js";
import { transferListOf } from "./per-thread.js";

/** How a `map` is to be run. */
export interface Plan {
  readonly work: string;
  readonly maxBatch: number;
  /** How many batches may be unfinished tasks at once. */
  readonly maxSent: number;
  /** How many batches may be read ahead of the consumer. */
  readonly maxAhead: number;
  readonly signal: AbortSignal | undefined;
  /** Runs a batch as one task, each attempt of which reports its progress. */
  run(batch: Batch, record: (progress: Call) => void, signal: AbortSignal): Promise<void>;
}

/** One `map`: a reader fills batches, the batches run as tasks, and the consumer takes their outputs in order. */
export class Mapping {
  private readonly plan: Plan;
  private readonly batches: Batches;
  /** Aborts the tasks, when the caller's signal aborts or the consumer leaves. */
  private readonly ending = new AbortController();
  /** Mirrors `ending.signal.aborted`, which is too slow to ask for every input. */
  private hasEnded = false;
  private sent = 0;
  private hasReadAll = false;
  private flush: NodeJS.Immediate | undefined = undefined;
  private wakeReader: (() => void) | undefined = undefined;
  private wakeConsumer: (() => void) | undefined = undefined;

  constructor(plan: Plan) {
    this.plan = plan;
    this.batches = new Batches(plan.maxBatch);
  }

  async *results(inputs: Inputs<unknown>): AsyncGenerator<unknown, void> {
    const { signal } = this.plan;
    const { list } = this.batches;
    signal?.throwIfAborted();
    if (signal !== undefined) watchAbort(signal, this.end);
    const reading = this.read(inputs);
    try {
      while (list.length > 0 || !this.hasReadAll || this.hasEnded) {
        this.ending.signal.throwIfAborted();
        const batch = list[0];
        if (batch?.state !== "done" && batch?.state !== "failed") {
          await new Promise<void>((resolve) => (this.wakeConsumer = resolve));
          continue;
        }
        for (let i = 0; i < batch.outputs.length && !this.hasEnded; i++) yield batch.outputs[i];
        if (batch.state === "failed") throw batch.error;
        list.shift();
        this.advance();
      }
    } finally {
      if (signal !== undefined) unwatchAbort(signal, this.end);
      // Inputs that are in the middle of a read can close only when it ends, which may be never.
      const canClose = this.wakeReader !== undefined;
      this.end(new DOMException("the loop over the results has ended", "AbortError"));
      if (canClose) await reading;
    }
  }

  private async read(inputs: Inputs<unknown>): Promise<void> {
    try {
      if (Symbol.asyncIterator in Object(inputs)) {
        for await (const input of inputs) {
          if (!this.add(input) && !(await this.room())) break;
          // Inputs may trickle in, and must not wait for their batch to fill.
          this.flush ??= setImmediate(this.advance);
        }
      } else {
        for (const input of inputs as Iterable<unknown>) {
          if (!this.add(input) && !(await this.room())) break;
        }
      }
    } catch (error) {
      this.batches.list.push({ inputs: [], outputs: [], state: "failed", error });
    }
    this.hasReadAll = true;
    this.advance();
  }

  /** Returns whether the next input may be read at once. */
  private add(input: unknown): boolean {
    try {
      this.batches.add(transferListOf(input) === undefined ? snapshot(input) : input);
    } catch (error) {
      throw notCopied(`the input of ${describe(this.plan.work)}`, error);
    }
    return this.batches.isFilling && !this.hasEnded;
  }

  /** Waits until another batch is wanted. Resolves to `false` if none will be. */
  private async room(): Promise<boolean> {
    this.advance();
    while (!this.hasEnded && !this.batches.wantsAnother(this.plan.maxAhead)) {
      await new Promise<void>((resolve) => (this.wakeReader = resolve));
      this.wakeReader = undefined;
    }
    return !this.hasEnded;
  }

  /** Sends what can be sent, and lets the reader and the consumer look again. */
  private readonly advance = (): void => {
    clearImmediate(this.flush);
    this.flush = undefined;
    while (this.sent < this.plan.maxSent && !this.hasEnded) {
      const batch = this.batches.firstUnsent();
      if (batch === undefined) break;
      void this.send(batch);
    }
    this.wakeReader?.();
    this.wakeConsumer?.();
  };

  private async send(batch: Batch): Promise<void> {
    this.batches.send(batch);
    this.sent++;
    try {
      await this.plan.run(batch, (progress) => this.batches.record(batch, progress), this.ending.signal);
      batch.state = "done";
    } catch (error) {
      batch.state = "failed";
      batch.error = error;
    }
    this.sent--;
    this.advance();
  }

  private readonly end = (reason: unknown): void => {
    this.hasEnded = true;
    this.ending.abort(reason);
    this.advance();
  };
}
