import assert from "node:assert/strict";
import type { NewJob, PostgresQueue } from "@dispatchq/postgres";
import { median, type Trial, trial } from "../../harness/index.js";
import { inTables, OUR_TABLES } from "./on-postgres.js";
import { fill } from "./queues.js";
import { scratch, signal } from "./scratch.js";
import { timeOnce } from "./trials.js";

const CLAIMS = 300;
const YOUNGEST = Number.MAX_SAFE_INTEGER;

/** What the backlog is made of. Only the first kind could run, and it is younger than what is claimed. */
export const BACKLOGS = {
  queued: { name: "task", composition: YOUNGEST },
  "blocked on a key": { name: "task", key: "stuck" },
  "for another engine": { name: "task", engines: ["other"] },
} satisfies Record<string, NewJob>;

/** Backlogs that are older than what is claimed, and held back by something else. Job 1 never ends. */
export const WAITING_BACKLOGS = {
  delayed: { name: "task", delay: 86_400_000 },
  paused: { name: "paused" },
  "waiting on another": { name: "task", after: [1] },
} satisfies Record<string, NewJob>;

/** Claims beside `size` copies of a job. */
export async function claiming(url: string, job: NewJob, size: number): Promise<Trial> {
  const { PostgresQueue } = await import("@dispatchq/postgres");
  const place = await scratch(url);
  const { schema, close } = place;
  const queue = await PostgresQueue.open({ url, schema });

  // Nobody handles this name, so it keeps its key.
  assert.equal(await queue.add("unhandled", null, { key: "stuck" }), 1);
  if (job.name === "paused") await queue.pause("paused");
  await fill(queue, size, () => job);
  await inTables(place, OUR_TABLES).settle();

  return { ...claims(queue), close: () => queue.close().then(close) };
}

/** One job a claim, so that the time is that of recording one job and claiming the next. */
export function claims(queue: PostgresQueue): Trial {
  return trial({
    operations: CLAIMS,
    prepare: () => queue.addMany(Array.from({ length: CLAIMS }, (_, n) => ({ name: "task", payload: n }))),
    async run() {
      const seen: unknown[] = [];
      const done = signal();
      const task = (n: unknown): void => {
        if (seen.push(n) === CLAIMS) done.resolve(void worker.stop());
      };
      const worker = queue.work({ task, paused: task }, { concurrency: 1, prefetch: 0, engine: "ours" });
      await done.promise;
      await worker.stop();
      return seen;
    },
    check: (seen) => assert.deepEqual(seen, [...Array(CLAIMS).keys()]),
  });
}

/** The median ms for a claim on each queue. They take turns, so that noise falls on all alike. */
export async function claimTimes(queues: PostgresQueue[], turns: number): Promise<number[]> {
  const times = queues.map((): number[] => []);
  for (let turn = 0; turn < turns; turn++) {
    for (const [index, queue] of queues.entries())
      times[index].push((await timeOnce(claims(queue))) / CLAIMS);
  }
  return times.map(median);
}
