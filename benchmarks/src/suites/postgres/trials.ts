import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { type Figures, median, percentile, seeded, type Trial, trial } from "../../harness/index.js";
import { type Contender, type JobId, type Task, tenantName } from "./contender.js";
import { connect, type Scratch, signal } from "./scratch.js";

/** One case's set-up. */
export type Scenario = (queue: Contender, scratch: Scratch, size: number) => Trial | Promise<Trial>;

const CALLERS = 100;

function makeTasks(size: number, keys: number, tenants = 0): Task[] {
  const random = seeded();
  return Array.from({ length: size }, (_, n) => ({
    n,
    ...(keys > 0 && { key: `key-${random.below(keys)}` }),
    ...(tenants > 0 && { tenant: tenantName(random.below(tenants)) }),
  }));
}

export interface Drain {
  keys?: number;
  tenants?: number;
  /** Another session holds a snapshot throughout, so that no dead row can be cleaned up. */
  openTransaction?: boolean;
  /** The size counts jobs that run first, untimed, and this many more are timed. */
  timed?: number;
}

/** From a full queue and a started worker, until the server has recorded the last job as done. */
export function draining({ keys = 0, tenants = 0, openTransaction = false, timed }: Drain): Scenario {
  return async ({ storage, addMany, work }, { url }, size) => {
    const untimed = timed === undefined ? 0 : size;
    const tasks = makeTasks(size + (timed ?? 0), keys, tenants);
    const bystander = openTransaction ? await connect(url) : undefined;
    let gate = signal();
    let handled = signal<JobId>();
    let seen: Task[] = [];
    let stop: () => Promise<unknown>;
    return trial({
      operations: tasks.length - untimed,
      async prepare() {
        await storage.clear();
        await addMany(tasks);
        await storage.settle();
        await bystander?.query("begin isolation level repeatable read; select pg_current_xact_id()");
        const started = signal();
        [gate, handled, seen] = [signal(), signal(), []];
        stop = await work(async (task, { id }) => {
          if (seen.length >= untimed) {
            started.resolve();
            await gate.promise;
          }
          if (seen.push(task) === tasks.length) handled.resolve(id);
        });
        await started.promise;
      },
      async run() {
        gate.resolve();
        const last = await handled.promise;
        while (await storage.isUnfinished(last)) await sleep(1);
      },
      async check() {
        await stop();
        await bystander?.query("rollback");
        // pg-boss stops without waiting for its other batches to be recorded.
        for (let tries = 0; tries < 100 && (await storage.countUnfinished()) > 0; tries++) await sleep(50);
        assert.equal(await storage.countUnfinished(), 0);
        if (storage.countKept) assert.equal(await storage.countKept(), tasks.length);
        assert.equal(seen.length, tasks.length);
        assert.equal(new Set(seen.map(({ n }) => n)).size, tasks.length);
      },
      figures: () => (keys === 0 ? {} : { "jobs out of order": outOfOrder(seen) }) as Record<string, number>,
      close: () => bystander?.end(),
    });
  };
}

function outOfOrder(seen: Task[]): number {
  const latest = new Map<string | undefined, number>();
  let count = 0;
  for (const { n, key } of seen) {
    if (n < (latest.get(key) ?? 0)) count++;
    else latest.set(key, n);
  }
  return count;
}

export function addingMany(keys: number): Scenario {
  return (queue, _scratch, size) => {
    const tasks = makeTasks(size, keys);
    return trial({
      prepare: () => queue.storage.clear(),
      run: () => queue.addMany(tasks),
      check: async () => assert.equal(await queue.storage.countUnfinished(), size),
    });
  };
}

export const addingConcurrently: Scenario = (queue, _scratch, size) =>
  trial({
    prepare: () => queue.storage.clear(),
    run: () => inParallel(CALLERS, size, (n) => queue.add({ n })),
    check: async () => assert.equal(await queue.storage.countUnfinished(), size),
  });

/** Each caller waits for one job before it makes the next. */
export async function inParallel(
  callers: number,
  jobs: number,
  make: (n: number) => Promise<unknown>,
): Promise<void> {
  let next = 0;
  const caller = async (): Promise<void> => {
    while (next < jobs) await make(next++);
  };
  await Promise.all(Array.from({ length: callers }, caller));
}

/**
 * Every fiftieth call is for a key of its own, to show that the hot key does not shut others out. The callers never
 * rest, so each run is a stretch of the steady state: with no adds to wake it, a named queue waits for a poll.
 */
export const hotKey: Scenario = async (queue, _scratch, size) => {
  const stop = await queue.work(({ n }) => n);
  let waits = { hot: [] as number[], other: [] as number[], wrong: 0 };
  let stretch = signal();
  let closing = false;
  const callers = inParallel(CALLERS, Infinity, async (n) => {
    const hot = n % 50 !== 49;
    const start = performance.now();
    if ((await queue.call({ n, key: hot ? "main" : `other-${n}` })) !== n) waits.wrong++;
    waits[hot ? "hot" : "other"].push(performance.now() - start);
    if (waits.hot.length + waits.other.length === size) stretch.resolve();
    if (closing) await signal().promise;
  });
  // Closing the queue rejects the calls that still wait.
  callers.catch((error) => assert(closing, error));
  await stretch.promise;
  return trial({
    async run() {
      [waits, stretch] = [{ hot: [], other: [], wrong: 0 }, signal()];
      await stretch.promise;
      return waits;
    },
    check: ({ wrong }) => assert.equal(wrong, 0),
    figures: ({ hot, other }) => ({
      "p95 wait, ms": percentile(hot, 95),
      "p95 wait of other keys, ms": percentile(other, 95),
    }),
    close() {
      closing = true;
      return stop();
    },
  });
};

/** One job at a time through an idle queue, until its handler starts or until its result is back. */
export function latency(until: "start" | "result"): Scenario {
  return async (queue, _scratch, size) => {
    let started = signal<number>();
    const stop = await queue.work(() => started.resolve(performance.now()));
    return trial({
      async run() {
        const waits: number[] = [];
        for (let n = 0; n < size; n++) {
          // Lets the worker record the last job and fall idle.
          await sleep(5);
          started = signal();
          const start = performance.now();
          await (until === "start" ? queue.add({ n }) : queue.call({ n }));
          waits.push((until === "start" ? await started.promise : performance.now()) - start);
        }
        return waits;
      },
      check: (waits) => assert.equal(waits.length, size),
      figures: waitFigures,
      close: stop,
    });
  };
}

export function waitFigures(waits: number[]): Figures {
  return { "median, ms": median(waits), "p95, ms": percentile(waits, 95) };
}

/** The ms for one checked run, in a case that reports several times as its figures. */
export async function timeOnce<Output>({ prepare, run, check }: Trial<Output>): Promise<number> {
  await prepare?.();
  const start = performance.now();
  const output = await run();
  const ms = performance.now() - start;
  await check(output);
  return ms;
}
