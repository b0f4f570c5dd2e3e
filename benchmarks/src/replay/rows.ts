import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { UserError } from "../cli/user-error.js";
import type { Completion } from "./completion.js";
import { showProgress } from "./progress.js";
import { type Scenario, taskCount } from "./scenario.js";
import type { Order } from "./simulation.js";

export interface Row extends Completion {
  backend: string;
  order: Order;
  /** Real time for each task: its push, its take, and the simulation's own work, which every row shares. */
  nsPerTask: number;
}

export interface RowRequest {
  scenario: Scenario;
  backend: string;
  order: Order;
  steps: Int32Array;
}

export interface RowReply {
  row: Row;
  fingerprint: number;
}

/** Replays oldest-first on each backend, then in FIFO order. Throws if the backends' schedules differ. */
export async function replayRows(scenario: Scenario, backends: string[], progress: boolean): Promise<Row[]> {
  const replies: RowReply[] = [];
  for (const backend of backends) {
    const reply = await replayRow(scenario, backend, "oldest-first", progress);
    replies.push(reply);
    if (reply.fingerprint !== replies[0].fingerprint) {
      throw new Error(`${backend} and ${backends[0]} started the tasks in different orders`);
    }
  }
  replies.push(await replayRow(scenario, "twoLevel", "fifo", progress));
  return replies.map(({ row }) => row);
}

/** A thread has its own heap and compiled code, so no row's time depends on the rows before it. */
async function replayRow(
  scenario: Scenario,
  backend: string,
  order: Order,
  progress: boolean,
): Promise<RowReply> {
  const steps = new Int32Array(new SharedArrayBuffer(4));
  const workerData: RowRequest = { scenario, backend, order, steps };
  const worker = new Worker(new URL("worker.js", import.meta.url), { workerData });
  const stop = progress
    ? showProgress(backend, order, () => Atomics.load(steps, 0) / (2 * taskCount(scenario)))
    : undefined;
  try {
    const [reply] = await once(worker, "message");
    return reply;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
    throw new UserError(`${backend} ran out of memory; lower --copies`);
  } finally {
    stop?.();
    await worker.terminate();
  }
}
