// Cases for jobs that have steps.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { Job, PostgresQueue } from "@dispatchq/postgres";
import { liveBytes, type Subject, sum, trial } from "../../harness/index.js";
import { claimTimes } from "./backlog.js";
import { CONCURRENCY } from "./contender.js";
import { STARTS, timingStarts } from "./features.js";
import { CLAIM, KEEP } from "./kept-jobs.js";
import { inTables, OUR_TABLES } from "./on-postgres.js";
import { fill, openQueues, withQueues } from "./queues.js";
import { signal } from "./scratch.js";
import { calling, checkResults, threeSteps } from "./three-steps.js";

export const CLAIM_WITH_NONE = "claim with none asleep, ms";
export const HEAP = "heap, bytes a workflow";

const DAY = 86_400_000;
/** Enough slots that putting a million workflows to sleep does not take minutes. */
const MANY_SLOTS = 1000;

const workflow = (n: number, job: Job): Promise<number> =>
  threeSteps(n, (name, body) => job.step(name, body));
const upTo = (size: number): number[] => [...Array(size).keys()];

/** From the first `add` until the last result is on record. The jobs are kept, as DBOS keeps its workflows. */
export function addedWorkflows(url: string): Subject {
  return withQueues(url, ({ producer, consumer }, size) =>
    trial({
      async run() {
        const ids = await Promise.all(upTo(size).map((n) => producer.add("workflow", n, { keep: KEEP })));
        await consumer.work({ workflow }, { concurrency: CONCURRENCY }).drain();
        return ids;
      },
      async check([first]) {
        const jobs = await producer.list({ state: "succeeded", after: first - 1, limit: Infinity });
        checkResults(
          jobs.map(({ result }) => result),
          size,
        );
      },
    }),
  );
}

export function calledWorkflows(url: string): Subject {
  return withQueues(url, ({ producer, consumer }, size) => {
    consumer.work({ workflow }, { concurrency: CONCURRENCY });
    return calling(size, (n) => producer.call("workflow", n, { keep: KEEP }));
  });
}

/** Resolves once `haveStarted` holds, and the jobs of this name have all given up their leases. */
async function untilSuspended(queue: PostgresQueue, name: string, haveStarted: () => boolean): Promise<void> {
  while (!haveStarted() || (await queue.workers()).some(({ running }) => running > 0)) await sleep(50);
  const { queued, running, failed } = await queue.stats({ name });
  assert.deepEqual({ queued, running, failed }, { queued: 0, running: 0, failed: 0 });
}

/** The workflows all really run up to their sleep, in the process whose heap is measured. */
export function besideSleepers(url: string, turns: number): Subject {
  return withQueues(url, async (queues, size) => {
    const { producer, consumer } = queues;
    let [started, woken] = [0, 0];
    async function task(_: unknown, job: Job): Promise<void> {
      started++;
      await job.sleep("a day", DAY);
      woken++;
    }
    const worker = consumer.work({ task }, { concurrency: MANY_SLOTS });
    async function heapWith(asleep: number): Promise<number> {
      await fill(producer, asleep - started, () => ({ name: "task" }));
      await untilSuspended(producer, "task", () => started >= asleep);
      return liveBytes();
    }
    // The first few pay for compiled code and connections, which do not grow with the rest.
    const few = size / 100;
    const before = await heapWith(few);
    const heap = ((await heapWith(size)) - before) / (size - few);
    await worker.stop();
    await inTables(queues, [...OUR_TABLES, "leases"]).settle();
    const bare = await openQueues(url);
    return trial({
      run: () => claimTimes([consumer, bare.consumer], turns),
      check: () => assert.deepEqual({ started, woken }, { started: size, woken: 0 }),
      figures: ([beside, alone]) => ({ [CLAIM]: beside, [CLAIM_WITH_NONE]: alone, [HEAP]: heap }),
      close: bare.close,
    });
  });
}

/** From `send` until the handler goes on, for jobs that have given up their slots to wait. */
export function sending(url: string): Subject {
  return withQueues(url, ({ producer, consumer }) => {
    const waiting = new Set<number>();
    let ids: number[] = [];
    let wentOn = signal<{ at: number; id: number; event: unknown }>();
    async function task(_: unknown, job: Job): Promise<void> {
      waiting.add(job.id);
      const event = await job.waitFor("go");
      wentOn.resolve({ at: performance.now(), id: job.id, event });
    }
    consumer.work({ task }, { concurrency: STARTS });
    async function send(): Promise<number> {
      const id = ids.pop() as number;
      wentOn = signal();
      assert.equal(await producer.send({ id }, "go", id), 1);
      const { at, ...received } = await wentOn.promise;
      assert.deepEqual(received, { id, event: id });
      return at;
    }
    return {
      ...timingStarts(send, 0),
      async prepare() {
        ids = await producer.addMany(Array(STARTS).fill({ name: "task" }));
        await untilSuspended(producer, "task", () => ids.every((id) => waiting.has(id)));
      },
    };
  });
}

/** Gets the result of `part` for each number, in a step of its own. */
type Gather = (numbers: number[], job: Job, part: (n: number) => number) => Promise<number[]>;

export const inOneRun: Gather = async (numbers, job, part) => {
  const results: number[] = [];
  for (const n of numbers) results.push(await job.step(`part ${n}`, () => part(n)));
  return results;
};

export const fannedOut: Gather = (numbers, job) =>
  Promise.all(numbers.map((n) => job.call("part", n, { step: `part ${n}` })));

/** One job of `size` steps, from its `call` until its result is back. */
export function manySteps(url: string, gather: Gather): Subject {
  return withQueues(url, ({ producer, consumer }, size) => {
    const numbers = upTo(size);
    let parts = 0;
    function part(n: number): number {
      parts++;
      return 2 * n;
    }
    consumer.work(
      { part, whole: (_, job) => gather(numbers, job, part).then(sum) },
      { concurrency: CONCURRENCY },
    );
    return trial({
      prepare: () => (parts = 0),
      run: () => producer.call("whole"),
      check: (total) => assert.deepEqual({ total, parts }, { total: 2 * sum(numbers), parts: size }),
    });
  });
}
