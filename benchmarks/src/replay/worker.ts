// The thread in which one row of the table is replayed and timed.
import { parentPort, workerData } from "node:worker_threads";
import { Dispatcher } from "@dispatchq/dispatcher";
import { builtInBackends } from "../backends.js";
import { median, rounded } from "../harness/statistics.js";
import { bestCap } from "./best-cap.js";
import { completion } from "./completion.js";
import type { RowReply, RowRequest } from "./rows.js";
import { SCANNED_LIST, ScannedList } from "./scanned-list.js";
import { taskCount } from "./scenario.js";
import { type Policy, type Schedule, Simulation } from "./simulation.js";

/** A shorter replay is repeated for this long, or its time would be mostly the compiler's. */
const SHORTEST_MS = 250;
/** It also gets a few runs, unless it is long enough to warm up within one. */
const FEWEST_RUNS = 4;
const WARM_MS = 1000;

const { scenario, backend, policy: asked, steps } = workerData as RowRequest;

function simulate(policy: Policy): Simulation {
  const queue =
    backend === SCANNED_LIST
      ? new ScannedList()
      : new Dispatcher<number>({ backend: builtInBackends[backend] });
  return new Simulation(scenario, queue, policy, steps);
}

const meanWith = (cap: number): number => completion(scenario, simulate({ ...asked, cap }).run()).meanSeconds;
const policy =
  asked.order === "capped-fifo"
    ? { ...asked, cap: asked.cap ?? bestCap(scenario.arrivals.length, meanWith) }
    : asked;
const durations: number[] = [];
const began = performance.now();
let schedule: Schedule;
do {
  const simulation = simulate(policy);
  const start = performance.now();
  schedule = simulation.run();
  durations.push(performance.now() - start);
} while (performance.now() - began < (durations.length < FEWEST_RUNS ? WARM_MS : SHORTEST_MS));

const warm = durations.slice(Math.floor(durations.length / 2));
const nsPerTask = rounded((median(warm) * 1e6) / taskCount(scenario));
const moves = scenario.cluster && { prefer: policy.prefer, movedBytes: schedule.movedBytes };
const row = {
  backend,
  order: policy.order,
  cap: policy.cap,
  ...completion(scenario, schedule),
  nsPerTask,
  ...moves,
};
parentPort?.postMessage({ row, fingerprint: schedule.fingerprint } satisfies RowReply);
