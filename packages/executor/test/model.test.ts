import { getEventListeners } from "node:events";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { type ChildOptions, Executor, type TaskContext } from "../src/index.js";
import { type Action, type Join, type Program, programs, RATE, SIGNALS, type TaskPlan } from "./program.js";
import { advance, expectBalanced, finish, range, sleep, useFakeTimers } from "./support.js";

useFakeTimers();

const LANES = ["io", "compute"] as const;
const EXPECTED = /^(planned|stop|ERR_(SHED|QUEUE_FULL|TIMEOUT|CLEARED|CLOSED|DEADLOCK)|AbortError)$/;
type Cap = { limit: number; active: number };

/** Plays a program, and notes each broken rule in `faults`: an assertion inside a task would only fail the task. */
class Player {
  readonly faults: string[] = [];
  readonly controllers = range(SIGNALS).map(() => new AbortController());
  readonly active = { io: 0, compute: 0 };
  readonly limitedStarts = { io: [] as number[], compute: [] as number[] };
  readonly heldKeys = new Set<number | undefined>();
  readonly executor: Executor;
  unsettled = 0;
  isLimited: boolean;
  isTerminated = false;

  constructor({ settings }: Program) {
    this.executor = new Executor(settings);
    this.isLimited = Boolean(settings.rate);
  }

  track<T>(promise: Promise<T>) {
    this.unsettled++;
    promise
      .catch((error) => {
        const name = error?.name === "AbortError" ? error.name : (error?.code ?? error);
        if (!EXPECTED.test(name)) this.faults.push(`rejected with ${error?.stack ?? error}`);
      })
      .then(() => this.unsettled--);
    return promise;
  }

  signalOf = (index?: number) => (index === undefined ? undefined : this.controllers[index].signal);

  optionsOf({ lane, plain, attempts, timeout, waitTimeout, key, signal }: TaskPlan): ChildOptions {
    const retry = attempts === undefined ? undefined : { attempts, delay: 2 };
    return plain ? { lane, key } : { lane, retry, timeout, waitTimeout, key, signal: this.signalOf(signal) };
  }

  /** Works for a while, which is only allowed in a slot and under the cap. */
  async work({ lane, ms, key }: TaskPlan, cap?: Cap) {
    if (this.heldKeys.has(key)) this.faults.push("shared a key");
    if (key !== undefined) this.heldKeys.add(key);
    const overSlots = ++this.active[lane] > this.executor.stats()[lane].running;
    const overCap = cap !== undefined && ++cap.active > cap.limit;
    if ((overSlots || overCap) && !this.isTerminated)
      this.faults.push(overCap ? "passed a cap" : "had no slot");
    if (ms > 0) await sleep(ms);
    this.heldKeys.delete(key);
    this.active[lane]--;
    if (cap !== undefined) cap.active--;
  }

  functionOf(plan: TaskPlan, cap?: Cap) {
    return async (task: TaskContext) => {
      const { running, concurrency } = this.executor.stats()[plan.lane];
      if (running > concurrency) this.faults.push("started past the concurrency");
      if (this.executor.paused) this.faults.push("started while paused");
      const starts = this.limitedStarts[plan.lane];
      if (this.isLimited && starts.push(performance.now()) > RATE.limit) {
        if (performance.now() - starts[starts.length - 1 - RATE.limit] < RATE.interval)
          this.faults.push("passed the rate");
      }
      await this.work(plan, cap);
      await this.join(plan.join, plan.children, (child) =>
        task.run(this.functionOf(child, cap), this.optionsOf(child)),
      );
      if (plan.join === "each") await this.work(plan, cap);
      if (task.attempt <= plan.failures) throw "planned";
    };
  }

  async join(join: Join, plans: TaskPlan[], run: (plan: TaskPlan) => Promise<unknown>) {
    const start = (plan: TaskPlan) => this.track(run(plan));
    if (join === "each") for (const plan of plans) await start(plan).catch(() => {});
    else if (join === "all") await Promise.all(plans.map(start));
    else if (join === "none") plans.forEach(start);
    else if (plans.length > 0) await Promise.race(plans.map(start)).then(() => start(plans[0]));
  }

  async act(action: Action) {
    const { executor } = this;
    if (action.kind === "run" || action.kind === "submit") {
      const options = { ...this.optionsOf(action.task), composition: action.composition };
      if (action.kind === "run") await executor.run(this.functionOf(action.task), options);
      else await (await executor.submit(this.functionOf(action.task), options)).result;
    } else if (action.kind === "compose") {
      const cap = { limit: action.cap ?? Infinity, active: 0 };
      await executor.compose(
        ({ run, submit }) =>
          this.join(action.join, action.tasks, (plan) => {
            const args = [this.functionOf(plan, cap), this.optionsOf(plan)] as const;
            return action.submits ? submit(...args).then(({ result }) => result) : run(...args);
          }),
        { concurrency: action.cap, signal: this.signalOf(action.signal) },
      );
    } else if (action.kind === "map") {
      const fn = (plan: TaskPlan, task: TaskContext) => this.functionOf({ ...plan, lane: "io" })(task);
      const options = { key: (plan: TaskPlan) => plan.key, signal: this.signalOf(action.signal) };
      for await (const _ of executor.map(action.tasks, fn, options)) if (action.leavesEarly) break;
    } else if (action.kind === "abort") {
      this.controllers[action.signal].abort("stop");
    } else if (action.kind === "configure") {
      if (action.settings.rate !== undefined) this.isLimited = action.settings.rate !== null;
      if (!this.isLimited) for (const lane of LANES) this.limitedStarts[lane] = [];
      executor.configure(action.settings);
    } else {
      executor[action.kind]();
    }
  }
}

async function play(program: Program) {
  const player = new Player(program);
  const { executor } = player;
  const endings: number[] = [];
  if (program.listens) {
    for (const kind of ["complete", "error", "shed", "cancel"] as const)
      executor.on(kind, ({ id }) => endings.push(id));
  }
  for (const { after, action } of program.steps) {
    if (after > 0) await advance(after);
    player.track(player.act(action));
    expectBalanced(executor);
  }
  if (program.closeTimeout === undefined) {
    executor.resume();
    player.track(executor.idle());
  } else {
    setTimeout(() => (player.isTerminated = true), program.closeTimeout);
    player.track(executor.close({ timeout: program.closeTimeout }));
  }
  await finish();

  const { io, compute } = executor.stats();
  expect(player.faults).toEqual([]);
  expect(executor.inspect()).toEqual([]);
  expect(player.unsettled, "promises that never settled").toBe(0);
  expectBalanced(executor);
  expect([io.queued, io.running, compute.queued, compute.running]).toEqual([0, 0, 0, 0]);
  if (program.listens)
    expect(endings.sort((a, b) => a - b)).toEqual(range(io.submitted + compute.submitted).map((n) => n + 1));
  for (const { signal } of player.controllers) expect(getEventListeners(signal, "abort")).toEqual([]);
  if (!executor.closed) await expectAsNew(executor);
}

/** No slot, room or key has leaked: exactly as much fits as in a new executor. */
async function expectAsNew(executor: Executor) {
  executor.configure({ concurrency: 2, queueLimit: 2, overflow: "reject", rate: null });
  const all = Promise.allSettled([0, 1, 2, 3, 4].map((key) => executor.run(() => sleep(1), { key })));
  await finish();
  expect((await all).map(({ status }) => status)).toEqual([...Array(4).fill("fulfilled"), "rejected"]);
}

// For a longer search, set SEED and RUNS in the environment.
test("under any mix of features every promise settles, no limit is passed, and the counts add up", async () => {
  const property = fc.asyncProperty(programs, play).beforeEach(() => void vi.clearAllTimers());
  await fc.assert(property, {
    seed: Number(process.env.SEED ?? 3),
    numRuns: Number(process.env.RUNS ?? 1000),
  });
});
