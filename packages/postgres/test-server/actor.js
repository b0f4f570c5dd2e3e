// One real process for the fault tests. It appends what it does to a history file that all of them share.
import { once } from "node:events";
import { appendFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { PostgresQueue } from "../dist/index.js";

const { url, schema, history, work, produce } = JSON.parse(process.argv[2]);
const note = (event, fields) =>
  appendFileSync(history, `${JSON.stringify({ event, pid: process.pid, ...fields })}\n`);
// Never outlives the test run.
process.on("disconnect", () => process.exit());

const noteError = ({ message }) => note("error", { message });
let queue;
while (queue === undefined) {
  queue = await PostgresQueue.open({ url, schema, poll: 200 }).catch((error) => sleep(100, noteError(error)));
}
queue.on("error", noteError);
process.on("SIGTERM", () => queue.close({ timeout: 200 }).then(() => process.exit()));
for (const event of ["complete", "lost"]) queue.on(event, ({ job }) => note(event, job));

async function job(payload, job) {
  note("start", { ...job, ...payload });
  if (payload.poison) process.kill(process.pid, "SIGKILL");
  if (payload.freeze) process.kill(process.pid, "SIGSTOP");
  if (payload.wait) await new Promise((resolve) => process.once("message", resolve));
  if (payload.block) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, payload.block);
  if (payload.untilSignalled) await once(job.signal, "abort").then(() => job.signal.throwIfAborted());
  if (payload.ms) await sleep(payload.ms);
  note("end", job);
}

if (work) {
  process.setMaxListeners(0);
  queue.work({ job }, work);
}
note("ready");

for (let n = 0; n < (produce?.jobs ?? 0); n++) {
  const tag = `${process.pid}.${n}`;
  const key = n % 4 === 0 ? undefined : `key-${(n * 7) % produce.keys}`;
  const add = (client) =>
    queue.add(
      "job",
      { tag, ms: n % 3 === 0 ? n % 40 : 0, block: n % 97 === 0 ? 150 : 0 },
      { key, client, maxCrashes: 100 },
    );
  note("adding", { tag });
  const added = n % 5 === 0 ? queue.transaction((client) => add(client).finally(() => sleep(20))) : add();
  await added.then(
    (id) => note("added", { tag, id }),
    () => sleep(50),
  );
}
