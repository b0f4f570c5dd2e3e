// The thread in which one row of the table is replayed and timed.
import { parentPort, workerData } from "node:worker_threads";
import { builtInBackends } from "../backends.js";
import { median, rounded } from "../harness/statistics.js";
import { completion } from "./completion.js";
import type { RowReply, RowRequest } from "./rows.js";
import { taskCount } from "./scenario.js";
import { type Schedule, Simulation } from "./simulation.js";

/** A shorter replay is repeated for this long, or its time would be mostly the compiler's. */
const SHORTEST_MS = 250;

const { scenario, backend, order, steps } = workerData as RowRequest;
const durations: number[] = [];
const began = performance.now();
let schedule: Schedule;
do {
  const simulation = new Simulation(scenario, builtInBackends[backend], order, steps);
  const start = performance.now();
  schedule = simulation.run();
  durations.push(performance.now() - start);
} while (performance.now() - began < SHORTEST_MS);

const warm = durations.slice(Math.floor(durations.length / 2));
const nsPerTask = rounded((median(warm) * 1e6) / taskCount(scenario));
const row = { backend, order, ...completion(scenario, schedule), nsPerTask };
parentPort?.postMessage({ row, fingerprint: schedule.fingerprint } satisfies RowReply);
