/**
 * An HTTP service on loopback gets twice the requests that it can serve, under four policies in turn.
 *
 *   node examples/dist/overload/main.js [requests]
 */
import { Executor, type ExecutorOptions } from "dispatchq";
import { listen } from "./listen.js";
import { type Report, sendLoad } from "./load.js";
import { startService } from "./service.js";

const CONNECTIONS = 4;
const STORAGE_MS = 20;
/** Each request uses a connection twice. */
const CAPACITY = (CONNECTIONS * 1000) / (2 * STORAGE_MS);
const MAX_REQUESTS = 1000;
const DOCUMENT = "The oldest composition goes first.\n".repeat(1000);

const SHEDDING: ExecutorOptions = { queueLimit: 12, overflow: "shed-oldest" };
const POLICIES: Record<string, ExecutorOptions> = {
  fifo: { order: "fifo" },
  "oldest-first": { order: "oldest-first" },
  "fifo, shedding": { order: "fifo", ...SHEDDING },
  "oldest-first, shedding": { order: "oldest-first", ...SHEDDING },
};

const requests = Number(process.argv[2] ?? 200);
if (!Number.isInteger(requests) || requests < 1 || requests > MAX_REQUESTS) {
  console.error(`requests must be an integer from 1 to ${MAX_REQUESTS}; got ${process.argv[2]}`);
  process.exit(2);
}

const storage = await listen((request, response) => {
  const body = request.method === "GET" ? DOCUMENT : "";
  request.resume().on("end", () => setTimeout(() => response.end(body), STORAGE_MS));
});

async function measure(policy: ExecutorOptions, count: number): Promise<Report> {
  const executor = new Executor({ ...policy, io: { concurrency: CONNECTIONS } });
  const service = await startService(executor, storage.url);
  const report = await sendLoad(service.url, count, 2 * CAPACITY);
  service.close();
  await executor.close();
  return report;
}

console.log(
  `${requests} requests at ${2 * CAPACITY} a second, to a service that can finish at most ${CAPACITY}`,
);
// The first requests of a process are slow, and would count against the first policy.
await measure({}, 2 * CONNECTIONS);
const reports: Record<string, Report> = {};
for (const [name, policy] of Object.entries(POLICIES)) reports[name] = await measure(policy, requests);
console.table(reports);
storage.close();
