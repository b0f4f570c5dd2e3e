import assert from "node:assert/strict";
import { AsyncLocalStorage } from "node:async_hooks";
import { setMaxListeners } from "node:events";
import { Executor, type ExecutorOptions, type TaskOptions } from "@dispatchq/executor";
import PQueue from "p-queue";
import type { Subject, Trial, Workload } from "../../harness/index.js";
import { burst, CONCURRENCY, mixed, OURS, work } from "./job.js";
import { BURST_SIZES } from "./running.js";

type Step = (fn: () => Promise<number>) => Promise<number>;

const STEPS = 3;
const SIZES = [700, 20_000];

function executorWith(options?: ExecutorOptions): Executor {
  return new Executor({ concurrency: CONCURRENCY, ...options });
}

function queue(): PQueue {
  return new PQueue({ concurrency: CONCURRENCY });
}

async function inTurn(input: number, step: Step): Promise<number> {
  let result = input + 1 - STEPS;
  for (let done = 0; done < STEPS; done++) result = await step(() => work(result));
  return result;
}

async function atOnce(input: number, step: Step): Promise<number> {
  const [first] = await Promise.all([step(() => work(input)), step(() => work(0)), step(() => work(0))]);
  return first;
}

/** Both subjects, with options that mean the same to each. */
function sameOptions(
  make: (size: number) => (input: number) => Pick<TaskOptions, "signal" | "timeout">,
): Record<string, Subject> {
  return {
    [OURS](size) {
      const [executor, optionsOf] = [executorWith(), make(size)];
      return burst(size, (input) => executor.run(() => work(input), optionsOf(input)));
    },
    "p-queue"(size) {
      const [tasks, optionsOf] = [queue(), make(size)];
      return burst(size, (input) => tasks.add(() => work(input), optionsOf(input)));
    },
  };
}

function oneSignal(): () => { signal: AbortSignal } {
  const { signal } = new AbortController();
  setMaxListeners(0, signal);
  return () => ({ signal });
}

function ownSignals(size: number): (input: number) => { signal: AbortSignal } {
  const signals = Array.from({ length: size }, () => new AbortController().signal);
  return (input) => ({ signal: signals[input] });
}

/** A burst whose check also counts the events. */
function listening(
  size: number,
  each: number,
  listen: (onEvent: () => void) => (input: number) => Promise<number>,
): Trial {
  let events = 0;
  const job = burst(
    size,
    listen(() => events++),
  );
  return {
    ...job,
    prepare: () => (events = 0),
    check(total) {
      job.check(total);
      assert.equal(events, each * size);
    },
  };
}

export function featureWorkloads(): Workload[] {
  return [
    {
      name: "monitored",
      description: "A burst of named tasks, with a listener for every completion: what a real service runs.",
      sizes: BURST_SIZES,
      timing: { rounds: 3 },
      quickSizes: [700],
      subjects: {
        [OURS]: (size) =>
          listening(size, 1, (onEvent) => {
            const executor = executorWith().on("complete", onEvent);
            return (input) => executor.run(() => work(input), { name: "work" });
          }),
        "p-queue": (size) =>
          listening(size, 1, (onEvent) => {
            const tasks = queue();
            tasks.addEventListener("completed", onEvent);
            return (input) => tasks.add(() => work(input));
          }),
      },
    },
    {
      name: "joined",
      description:
        "Requests of three steps in turn, from code that is not handed the request. Each carries an AsyncLocalStorage " +
        "value, from which p-queue's steps read their priority.",
      sizeLabel: "requests",
      per: "request",
      sizes: SIZES,
      timing: { rounds: 2 },
      quickSizes: [700],
      subjects: {
        [OURS](size) {
          const [executor, storage] = [executorWith(), new AsyncLocalStorage<number>()];
          const step: Step = (fn) => executor.run(fn);
          return burst(size, (input) =>
            storage.run(input, () => executor.compose(() => inTurn(input, step))),
          );
        },
        "p-queue"(size) {
          const [tasks, storage] = [queue(), new AsyncLocalStorage<number>()];
          // p-queue would call the function in the context of whichever task ended last.
          const step: Step = (fn) => {
            const request = storage.getStore() as number;
            return tasks.add(() => storage.run(request, fn), { priority: 0 - request });
          };
          return burst(size, (input) => storage.run(input, () => inTurn(input, step)));
        },
      },
    },
    {
      name: "compose",
      description:
        "The same requests through request.run, with no value of their own. p-queue gets the request's age as a priority.",
      sizeLabel: "requests",
      per: "request",
      sizes: SIZES,
      quickSizes: [700],
      subjects: {
        [OURS](size) {
          const executor = executorWith();
          return burst(size, (input) => executor.compose((request) => inTurn(input, request.run)));
        },
        "p-queue"(size) {
          const tasks = queue();
          return burst(size, (input) => inTurn(input, (fn) => tasks.add(fn, { priority: 0 - input })));
        },
      },
    },
    {
      name: "children",
      description:
        "Parents that await three children. p-queue needs a second queue for them, or it deadlocks.",
      sizeLabel: "parents",
      per: "parent",
      sizes: SIZES,
      quickSizes: [700],
      subjects: {
        [OURS](size) {
          const executor = executorWith();
          return burst(size, (input) => executor.run((task) => atOnce(input, task.run)));
        },
        "p-queue"(size) {
          const [parents, children] = [queue(), queue()];
          return burst(size, (input) => parents.add(() => atOnce(input, (fn) => children.add(fn))));
        },
      },
    },
    {
      name: "signal-shared",
      description: "A burst of tasks that share one signal, which never aborts.",
      sizes: [700, 5000],
      quickSizes: [700],
      subjects: sameOptions(oneSignal),
    },
    {
      name: "signal-each",
      description: "A burst of tasks with a signal each.",
      sizes: SIZES,
      quickSizes: [],
      subjects: sameOptions(ownSignals),
    },
    {
      name: "timeout",
      description: "A burst of tasks with a timeout that none reaches.",
      sizes: SIZES,
      quickSizes: [700],
      subjects: sameOptions(() => () => ({ timeout: 60_000 })),
    },
    {
      name: "fair",
      description:
        "Taking turns between compositions that arrive in random order. p-queue cannot, and runs FIFO.",
      sizes: [700, 50_000],
      quickSizes: [700],
      subjects: {
        [OURS](size) {
          const [executor, compositions] = [executorWith({ order: "fair" }), mixed(size)];
          return burst(size, (input) =>
            executor.run(() => work(input), { composition: compositions[input] }),
          );
        },
        "p-queue": sameOptions(() => () => ({}))["p-queue"],
      },
    },
    {
      name: "events",
      description: "A burst with a listener for every start and every completion.",
      sizes: [5000],
      quickSizes: [],
      subjects: {
        [OURS]: (size) =>
          listening(size, 2, (onEvent) => {
            const executor = executorWith().on("start", onEvent).on("complete", onEvent);
            return (input) => executor.run(() => work(input));
          }),
        "p-queue": (size) =>
          listening(size, 2, (onEvent) => {
            const tasks = queue();
            for (const event of ["active", "completed"] as const) tasks.addEventListener(event, onEvent);
            return (input) => tasks.add(() => work(input));
          }),
      },
    },
  ];
}
