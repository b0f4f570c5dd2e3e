import type { MessagePort } from "node:worker_threads";
import type { Thrown } from "./thrown.js";

/** The first message to a thread. */
export interface Opening {
  /** The URL of the user's module. */
  module: string;
  /**
   * A second way back. Piscina ends a thread whose result cannot be copied, so an outcome that is not plain data
   * goes by this port, where the thread can catch that error.
   */
  port: MessagePort;
  /** Shared memory in which the thread counts the calls that it has begun. */
  begun: Int32Array;
}

/** Calls one export on each input in turn. */
export type Call = [name: string, inputs: unknown[]];

/**
 * What became of a call's first inputs: of at least one, and of fewer than all if they were slow or one failed.
 * The failure is that of the input after the last output.
 */
export type Outcome = [outputs: unknown[], failure?: Thrown];

/** The time that a call took in the thread, in ms, and its outcome, unless that went by the port. */
export type Reply = [elapsed: number, outputs?: unknown[]];
