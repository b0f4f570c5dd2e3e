// One real process for the fault tests. It appends what it does to a history file that all of them share.
import { once } from "node:events";
import { appendFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { PostgresQueue } from "../dist/index.js";

const { url, schema, history, work, produce, schedule } = JSON.parse(process.argv[2]);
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
  note("start", { ...job, ...payload, time: Date.now() });
  if (payload.poison) process.kill(process.pid, "SIGKILL");
  if (payload.freeze) process.kill(process.pid, "SIGSTOP");
  if (payload.wait) await new Promise((resolve) => process.once("message", resolve));
  if (payload.block) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, payload.block);
  if (payload.untilSignalled) await once(job.signal, "abort").then(() => job.signal.throwIfAborted());
  if (payload.ms) await sleep(payload.ms);
  if (payload.options?.retry) throw new Error("no");
  note("end", job);
}

/** Every kind of step. Each notes when it runs, and when its handler learns that it is on record. */
async function workflow(_, job) {
  const { id } = job;
  async function noted(kind, name, body) {
    const result = await job[kind](
      name,
      (client) => note("step", { id, name, token: job.token }) ?? body(client),
    );
    note("recorded", { id, name, token: job.token, result });
  }
  const random = () => sleep(id % 30, Math.random());
  const write = (name) => (client) =>
    client.query(`insert into ${schema}.writes values ($1, $2)`, [id, name]).then(random);
  await noted("step", "first", random);
  await Promise.all([
    noted("transaction", "left", write("left")),
    noted("transaction", "right", write("right")),
  ]);
  await job.sleep("nap", (id % 3) * 100);
  const calls = [0, 1].map((n) =>
    job.call("part", { id, n }, { step: `part ${n}`, uses: { tenant: "a" }, maxCrashes: 100 }),
  );
  await Promise.all([job.waitFor("go"), ...calls]);
  await noted("step", "last", random);
}

/** Its event may come before its parent waits, or after. */
function part({ id, n }, job) {
  note("part", { id: job.id, call: `${id} ${n}` });
  return job.transaction("tell", (client) => queue.send({ id }, "go", null, { client }));
}

if (work) {
  process.setMaxListeners(0);
  async function handle(payloads, jobs) {
    for (const [index, payload] of payloads.entries()) await job(payload, jobs[index]);
  }
  const undo = ({ id }, job) => note("undo", { failed: id, id: job.id });
  queue.work({ job, undo, workflow, part, batched: { batch: 5, handle } }, work);
}
if (schedule) await queue.schedule("often", schedule).catch(noteError);
note("ready");

const recent = [];

/** Each gives the nth job's name and options. The payload repeats the options, for the history. */
const KINDS = {
  keyed: (n) => ["job", { key: n % 4 === 0 ? undefined : `key-${(n * 7) % produce.keys}` }],
  batched: (n) => ["batched", { key: `batch-${n % 3}` }],
  limited: (n) => ["job", { uses: { tenant: `tenant-${n % 2}` } }],
  rated: () => ["job", { uses: { quota: {} } }],
  delayed: (n) => ["job", { delay: n % 300 }],
  // Producers that run at the same time use the same values.
  unique: () => ["job", { unique: `unique-${Math.floor(Date.now() / 200)}` }],
  coalesced: (n) => ["job", { coalesce: `page-${n % 2}` }],
  moved: (n) => [
    "job",
    { coalesce: `booking-${n % 2}`, reschedule: true, delay: (n * 7) % 120, keep: 600_000 },
  ],
  doomed: (n) => ["job", { onFailure: "undo", retry: { attempts: 1 + (n % 2), delay: 5 } }],
  hurried: (n) => ["job", { onFailure: "undo", waitTimeout: n % 50, uses: { tenant: "hurried" } }],
  workflow: (n) => ["workflow", { key: n % 2 ? `key-${n % 40}` : undefined, uses: { tenant: "a" } }],
  // These are likely to end just as their dependant is added.
  dependant: () => ["job", { after: recent.slice(-2) }],
};

const { jobs = 0, kinds = ["keyed"] } = produce ?? {};
for (let n = 0; n < jobs; n++) {
  const tag = `${process.pid}.${n}`;
  const kind = kinds[n % kinds.length];
  const [name, options] = KINDS[kind](n);
  const payload = {
    tag,
    options,
    sentAt: Date.now(),
    ms: n % 3 === 0 ? n % 40 : 0,
    block: n % 97 === 0 ? 150 : 0,
  };
  // Half of the keyed jobs that are added in a transaction are added in SQL.
  const inSql = `select ${schema}.add_job($1, $2, key => $3, max_crashes => 100)::float8 as id`;
  const add = (client) =>
    client && kind === "keyed" && n % 2 === 0
      ? client.query(inSql, [name, payload, options.key]).then(({ rows }) => rows[0].id)
      : queue.add(name, payload, { ...options, client, maxCrashes: 100 });
  note("adding", { tag });
  async function addSlowly(client) {
    if (kind === "moved") await queue.cancel({ coalesce: options.coalesce }, { client });
    return add(client).finally(() => sleep(20));
  }
  const added = n % 5 === 0 ? queue.transaction(addSlowly) : add();
  await added.then(
    (id) => recent.push(id) && note("added", { tag, id, options }),
    (error) => sleep(50, noteError(error)),
  );
  if (produce.pause) await sleep(produce.pause);
}
