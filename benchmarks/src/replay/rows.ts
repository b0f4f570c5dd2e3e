import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { UserError } from "../cli/user-error.js";
import type { Completion } from "./completion.js";
import { showProgress } from "./progress.js";
import { SCANNED_LIST } from "./scanned-list.js";
import { type Scenario, taskCount } from "./scenario.js";
import type { Order, Policy } from "./simulation.js";

export interface Row extends Completion {
  backend: string;
  order: Order;
  /** For "capped-fifo": the most copies under way. */
  cap?: number;
  /** Real time for each task: its push, its take, and the simulation's own work, which every row shares. */
  nsPerTask: number;
  /** These two are there only on several machines. */
  prefer?: boolean;
  movedBytes?: number;
}

export interface RowRequest {
  scenario: Scenario;
  backend: string;
  policy: Policy;
  steps: Int32Array;
}

export interface RowReply {
  row: Row;
  fingerprint: number;
}

/** What to replay: each queue under one policy. */
export type Comparison = [policy: Policy, backends: string[]];

/**
 * Oldest-first on each backend, then FIFO, then FIFO under a cap: by default its best. On several machines, all that
 * without and then with `prefer`.
 */
export function comparisons({ cluster }: Scenario, backends: string[], cap?: number): Comparison[] {
  const queues = cluster && backends.includes("linkedList") ? [...backends, SCANNED_LIST] : backends;
  return (cluster ? [false, true] : [false]).flatMap((prefer): Comparison[] => [
    [{ order: "oldest-first", prefer }, queues],
    [{ order: "fifo", prefer }, ["twoLevel"]],
    [{ order: "capped-fifo", prefer, cap }, ["twoLevel"]],
  ]);
}

/** Throws if two queues give different schedules under one policy. */
export async function replayRows(
  scenario: Scenario,
  wanted: Comparison[],
  progress: boolean,
): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [policy, backends] of wanted) {
    let expected: number | undefined;
    for (const backend of backends) {
      const { row, fingerprint } = await replayRow(scenario, backend, policy, progress);
      expected ??= fingerprint;
      if (fingerprint !== expected) {
        throw new Error(`${backend} and ${backends[0]} started the tasks in different orders`);
      }
      rows.push(row);
    }
  }
  return rows;
}

/** A thread has its own heap and compiled code, so no row's time depends on the rows before it. */
async function replayRow(
  scenario: Scenario,
  backend: string,
  policy: Policy,
  progress: boolean,
): Promise<RowReply> {
  const steps = new Int32Array(new SharedArrayBuffer(4));
  const workerData: RowRequest = { scenario, backend, policy, steps };
  const worker = new Worker(new URL("worker.js", import.meta.url), { workerData });
  const stop = progress
    ? showProgress(backend, policy, () => Atomics.load(steps, 0) / (2 * taskCount(scenario)))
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
