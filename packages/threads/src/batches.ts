import type { Call } from "./call.js";
import { transferListOf } from "./per-thread.js";

/** A run of consecutive inputs of a `map`. */
export interface Batch {
  /** The inputs that have no output yet. */
  inputs: unknown[];
  outputs: unknown[];
  state: "unsent" | "sent" | "done" | "failed";
  error?: unknown;
}

/** How long a batch should take, in ms: long enough to dwarf its messages, short enough to share threads fairly. */
const TARGET_COST = 2;

/**
 * The inputs of a `map` that were read and not yet consumed, in order, cut into batches.
 *
 * The first batches hold one input, and each reply sets the size of those to come. When inputs turn slow, a
 * thread hands back the rest of its batch, which is cut again at the new size and spread over the threads.
 */
export class Batches {
  readonly list: Batch[] = [];
  private readonly maxSize: number;
  private size = 1;
  /** The last batch, while it takes more inputs. */
  private filling: Batch | undefined = undefined;

  constructor(maxSize: number) {
    this.maxSize = maxSize;
  }

  /** Whether the next input would join a batch that is already in the list. */
  get isFilling(): boolean {
    return this.filling !== undefined;
  }

  add(input: unknown): void {
    // A thread could not hand back an input that was moved to it, so such a one travels alone.
    const isAlone = transferListOf(input) !== undefined;
    if (this.filling === undefined || isAlone) {
      this.filling = unsent([]);
      this.list.push(this.filling);
    }
    if (this.filling.inputs.push(input) >= this.size || isAlone) this.filling = undefined;
  }

  /** Whether to begin another batch: not while one waits to be sent, nor after a failure. O(batches). */
  wantsAnother(maxBatches: number): boolean {
    return this.list.length < maxBatches && !this.list.some(holdsUp);
  }

  /** The earliest batch that has yet to be sent, unless an earlier failure makes that pointless. O(batches). */
  firstUnsent(): Batch | undefined {
    const batch = this.list.find(holdsUp);
    return batch?.state === "unsent" ? batch : undefined;
  }

  /** Cuts a batch down to the present size, and marks it as sent. */
  send(batch: Batch): void {
    if (batch === this.filling) this.filling = undefined;
    batch.state = "sent";
    this.cut(batch, this.size);
  }

  /** Takes in a reply. Only an input that failed stays in the batch, for a retry. */
  record(batch: Batch, { outputs, failure, elapsed }: Call): void {
    const tried = outputs.length + (failure === undefined ? 0 : 1);
    this.cut(batch, tried);
    batch.inputs = batch.inputs.slice(outputs.length);
    batch.outputs = batch.outputs.length === 0 ? outputs : batch.outputs.concat(outputs);
    this.size = Math.min(Math.floor((TARGET_COST * tried) / elapsed) || 1, this.maxSize);
  }

  private cut(batch: Batch, length: number): void {
    if (batch.inputs.length <= length) return;
    this.list.splice(this.list.indexOf(batch) + 1, 0, unsent(batch.inputs.slice(length)));
    batch.inputs = batch.inputs.slice(0, length);
  }
}

function unsent(inputs: unknown[]): Batch {
  return { inputs, outputs: [], state: "unsent" };
}

function holdsUp({ state }: Batch): boolean {
  return state === "unsent" || state === "failed";
}
