import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { Executor, type TaskContext } from "../src/index.js";
import { advance, sleep, useFakeTimers } from "./support.js";

useFakeTimers();

const maybe = <T>(value: fc.Arbitrary<T>) => fc.oneof(fc.constant(undefined), fc.constant(undefined), value);
const plans = fc.record({
  at: fc.nat(20),
  keys: fc.array(fc.nat(4), { maxLength: 2 }),
  paths: fc.array(fc.array(fc.constantFrom("a", "b", "ab"), { minLength: 1, maxLength: 3 }), {
    maxLength: 2,
  }),
  onRoot: fc.nat(15).map((n) => n === 7),
  lane: fc.constantFrom("io" as const, "compute" as const),
  composition: maybe(fc.nat(3)),
  ms: fc.integer({ min: 1, max: 8 }),
  childMs: maybe(fc.integer({ min: 1, max: 12 })),
  failures: fc.nat(2),
  attempts: fc.integer({ min: 1, max: 3 }),
  timeout: maybe(fc.integer({ min: 1, max: 8 })),
  abortAfter: maybe(fc.nat(25)),
});
type Plan = typeof plans extends fc.Arbitrary<infer T> ? T : never;

const pathsOf = (plan: Plan) => (plan.onRoot ? [[]] : plan.paths);
const isPrefix = (a: string[], b: string[]) => a.every((segment, depth) => segment === b[depth]);

/** The definition of a conflict, by comparing two tasks directly. */
function conflict(a: Plan, b: Plan) {
  const sharesKey = a.keys.some((key) => b.keys.includes(key));
  return sharesKey || pathsOf(a).some((p) => pathsOf(b).some((q) => isPrefix(p, q) || isPrefix(q, p)));
}

async function play(all: Plan[], concurrency: number) {
  const executor = new Executor({ concurrency });
  const ended = new Set<string>();
  for (const kind of ["complete", "error", "cancel"] as const)
    executor.on(kind, ({ name }) => ended.add(name));
  const tasks: { name: string; plan: Plan; live: number; children: string[] }[] = [];
  type Entry = (typeof tasks)[number];
  const isUnfinished = ({ name, live, children }: Entry) =>
    live > 0 || [name, ...children].some((n) => !ended.has(n));
  const blockersOf = (task: Entry) =>
    tasks
      .slice(0, tasks.indexOf(task))
      .filter((earlier) => isUnfinished(earlier) && conflict(earlier.plan, task.plan));
  const overlaps: string[] = [];

  async function occupy(task: Entry, ms: number) {
    const rivals = tasks.filter(
      (other) => other !== task && other.live > 0 && conflict(other.plan, task.plan),
    );
    for (const other of [...rivals, ...blockersOf(task)])
      overlaps.push(`${task.name} started beside ${other.name}`);
    task.live++;
    await sleep(ms);
    task.live--;
  }

  function submit(plan: Plan) {
    const task: Entry = { name: `t${tasks.length}`, plan, live: 0, children: [] };
    const { lane, composition, timeout, childMs } = plan;
    const controller = new AbortController();
    const fn = async ({ attempt, run }: TaskContext) => {
      if (task.live > 0) overlaps.push(`${task.name} started beside its own attempt`);
      if (childMs !== undefined) {
        task.children.push(`${task.name}.${attempt}`);
        run(() => occupy(task, childMs), { name: `${task.name}.${attempt}` });
      }
      await occupy(task, plan.ms);
      if (attempt <= plan.failures) throw "planned";
    };
    tasks.push(task);
    const retry = { attempts: plan.attempts, delay: 2, jitter: 0 };
    const path = pathsOf(plan).map((segments) => segments.join("/"));
    const options = { name: task.name, lane, composition, timeout, retry, key: plan.keys, path };
    executor.run(fn, { ...options, signal: controller.signal });
    if (plan.abortAfter !== undefined) setTimeout(() => controller.abort("stop"), plan.abortAfter);
  }

  for (const plan of all) setTimeout(submit, plan.at, plan);
  while (vi.getTimerCount() > 0) {
    await vi.advanceTimersToNextTimerAsync();
    await advance();
    const summaries = new Map(executor.inspect().map((summary) => [summary.name, summary]));
    for (const task of tasks) {
      const summary = summaries.get(task.name);
      expect(summary !== undefined, `whether ${task.name} is listed`).toBe(isUnfinished(task));
      if (summary === undefined) continue;
      const blockers = blockersOf(task).map(({ name }) => name);
      expect([summary.waitsFor, summary.state === "blocked"]).toEqual([blockers, blockers.length > 0]);
      if (summary.state === "queued") expect(executor.stats()[task.plan.lane].running).toBe(concurrency);
    }
  }
  expect(overlaps).toEqual([]);
  expect(tasks.filter(isUnfinished)).toEqual([]);
}

test("tasks with nothing but keys and paths start as soon as their conflicts and the slots allow", async () => {
  const lists = fc.array(plans, { maxLength: 30, size: "max" });
  const property = fc.asyncProperty(
    lists,
    fc.constantFrom(1, 3),
    fc.nat(60),
    async (all, concurrency, lookAt) => {
      const executor = new Executor({ concurrency });
      const unfinished = new Map<Plan, "waiting" | "running">();
      const isFree = (plan: Plan) =>
        [...unfinished.keys()].find((other) => other === plan || conflict(other, plan)) === plan;
      let early = 0;
      function submit(plan: Plan) {
        const { lane, composition, keys: key } = plan;
        unfinished.set(plan, "waiting");
        const fn = async () => {
          if (!isFree(plan)) early++;
          unfinished.set(plan, "running");
          await sleep(plan.ms);
          unfinished.delete(plan);
        };
        executor.run(fn, {
          lane,
          composition,
          key,
          path: pathsOf(plan).map((segments) => segments.join("/")),
        });
      }
      for (const plan of all) setTimeout(submit, plan.at, { ...plan });
      setTimeout(() => executor.inspect(), lookAt);
      while (vi.getTimerCount() > 0) {
        await vi.advanceTimersToNextTimerAsync();
        await advance();
        for (const [plan, state] of unfinished) {
          if (state === "waiting" && isFree(plan))
            expect(executor.stats()[plan.lane].running).toBe(concurrency);
        }
      }
      expect([early, unfinished.size]).toEqual([0, 0]);
    },
  );
  await fc.assert(property, { seed: 5, numRuns: 120 });
});

test("no two conflicting tasks overlap, and no task waits without a reason", async () => {
  const lists = fc.array(plans, { maxLength: 16, size: "max" });
  const property = fc.asyncProperty(lists, fc.constantFrom(1, 3, Infinity), play);
  await fc.assert(
    property.beforeEach(() => void vi.clearAllTimers()),
    { seed: 4, numRuns: 120 },
  );
});
