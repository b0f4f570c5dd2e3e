import type { Call } from "./call.js";

/** A run of consecutive inputs of a `map`, which is one task. */
export class Batch {
  state: "filling" | "unsent" | "sent" | "done" | "failed" = "filling";
  /** Copies of the inputs that have no result yet. */
  inputs: unknown[] = [];
  /** The index, among the map's inputs, of the first of those. */
  index: number;
  outputs: unknown[] = [];
  /** How many outputs the consumer has taken. */
  taken = 0;
  /** About how much memory it holds. */
  bytes = 0;
  /** The first input as it was read, for options that are functions of it. */
  original: unknown = undefined;
  /** The attempt whose results it has yet to take in. */
  call: Call | undefined = undefined;
  error: unknown = undefined;

  constructor(index: number) {
    this.index = index;
  }

  /** Whether the consumer may have its outputs. */
  get isFinished(): boolean {
    return this.state === "done" || this.state === "failed";
  }

  /** Keeps so many inputs, and returns the others as a new batch. O(inputs). */
  split(length: number): Batch {
    const rest = new Batch(this.index + length);
    rest.state = "unsent";
    rest.bytes = Math.floor(this.bytes * (1 - length / this.inputs.length));
    rest.inputs = this.inputs.splice(length);
    this.bytes -= rest.bytes;
    return rest;
  }
}
