import type { MessagePort } from "node:worker_threads";
import type { Thrown } from "./thrown.js";

/** The first message to a thread. It answers as it does a request: with `"done"`, after any `"threw"`. */
export interface Opening {
  /** The URL of the user's module. */
  module: string;
  /** Carries every later message, which leaves `parentPort` to the module. */
  port: MessagePort;
  /** Shared memory, with the cells below. */
  shared: Int32Array;
}

/**
 * The number of the one request that the thread may begin. The thread begins it by adding one, and the main
 * thread takes back every request that has not begun by moving it past them. Both are atomic, so only one wins.
 */
export const TURN = 0;
/** How many progress reports the main thread has yet to read. */
export const UNREAD = 1;
export const SHARED_BYTES = 8;

/** About what it costs to let a thread go to sleep and to wake it again, in ms. A quick call takes less. */
export const WAKE_TIME = 0.05;

/** Calls one export on each input in turn, until they run out, one fails, or the rest are better run elsewhere. */
export type Request = [
  turn: number,
  name: string,
  inputs: unknown[],
  buffers: Uint8Array[],
  wantsProgress: boolean,
  isQuick: boolean,
];

/** Every request that begins ends with one `"done"`. Only that holds nothing which might fail to arrive. */
export type Reply =
  | [kind: "progress", report: [value: unknown], buffers: Uint8Array[], inputIndex: number]
  | [kind: "outputs", outputs: unknown[], buffers: Uint8Array[]]
  | [kind: "threw", thrown: [Thrown], buffers: Uint8Array[]]
  | [kind: "done", outputs: unknown[], elapsed: number];
