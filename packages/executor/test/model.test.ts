import { AsyncLocalStorage } from "node:async_hooks";
import { getEventListeners } from "node:events";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { type ChildOptions, Executor, type TaskContext } from "../src/index.js";
import { type Action, type Join, type Program, programs, SIGNALS, type TaskPlan } from "./program.js";
import { type Cap, type Modelled, Referee } from "./referee.js";
import { advance, expectBalanced, finish, range, sleep, useFakeTimers } from "./support.js";

useFakeTimers();

const EXPECTED = /^(planned|stop|ERR_(SHED|QUEUE_FULL|TIMEOUT|CLEARED|CLOSED|DEADLOCK)|AbortError)$/;
const ENDINGS = ["complete", "error", "shed", "cancel"] as const;
/** The number of the step that the running code stems from. Each task's name begins with it. */
const step = new AsyncLocalStorage<string>();

/** Plays a program before a referee. */
class Player {
  readonly controllers = range(SIGNALS).map(() => new AbortController());
  readonly executor: Executor;
  readonly referee: Referee;
  unsettled = 0;

  constructor({ settings }: Program) {
    this.executor = new Executor(settings);
    this.referee = new Referee(this.executor);
    if (settings.rate) this.referee.laneStarts = { io: [], compute: [] };
  }

  track<T>(promise: Promise<T>) {
    this.unsettled++;
    promise
      .catch((error) => {
        const name = error?.name === "AbortError" ? error.name : (error?.code ?? error);
        this.referee.require(EXPECTED.test(name), `rejected with ${error?.stack ?? error}`);
      })
      .then(() => this.unsettled--);
    return promise;
  }

  checkContext(name: string, where: string) {
    this.referee.require(
      name.startsWith(`${step.getStore()}.`),
      `${where} of ${name} ran in another's context`,
    );
    return true;
  }

  signalOf = (index?: number) => (index === undefined ? undefined : this.controllers[index].signal);

  model(plan: TaskPlan, caps: Cap[] = [], isChild = false): Modelled {
    const task = { name: `${step.getStore()}.${this.referee.tasks.size}`, plan, caps, isChild };
    this.referee.tasks.set(task.name, task);
    return task;
  }

  optionsOf({ name, plan }: Modelled): ChildOptions {
    const { lane, plain, attempts, timeout, waitTimeout, key, reads, pool, quota, priority, signal } = plan;
    const always = { name, lane, priority, uses: { pool, quota }, [reads ? "readKey" : "key"]: key };
    if (plain) return always;
    const retry =
      attempts === undefined
        ? undefined
        : { attempts, delay: 2, jitter: 0, when: () => this.checkContext(name, "when") };
    const onEnd = () => this.checkContext(name, "onEnd");
    return { ...always, retry, timeout, waitTimeout, onEnd, signal: this.signalOf(signal) };
  }

  /** Returns a thenable, which does its work only when it is awaited, as a query builder does. */
  functionOf(task: Modelled, inheritedCaps = task.caps) {
    const { name, plan } = task;
    const work = async (context: TaskContext) => {
      const rest = () => plan.ms > 0 && sleep(plan.ms);
      if (plan.join !== "beside") await rest();
      const children = this.join(plan.join, plan.children, (childPlan) => {
        const child = this.model(childPlan, inheritedCaps, true);
        return context.run(this.functionOf(child), this.optionsOf(child));
      });
      await Promise.all([children, plan.join === "beside" && rest()]);
      if (plan.join === "each") await rest();
      if (context.attempt <= plan.failures) throw "planned";
    };
    return (context: TaskContext): PromiseLike<void> => {
      this.referee.start(task);
      context.onAbort(() => this.checkContext(name, "onAbort"));
      return {
        // biome-ignore lint/suspicious/noThenProperty: it is meant to be a thenable
        then: (resolve, reject) => {
          this.checkContext(name, "then");
          return work(context)
            .finally(() => this.referee.end(task))
            .then(resolve, reject);
        },
      };
    };
  }

  async join(join: Join, plans: TaskPlan[], run: (plan: TaskPlan) => Promise<unknown>) {
    const start = (plan: TaskPlan) => this.track(run(plan));
    if (join === "each") for (const plan of plans) await start(plan).catch(() => {});
    else if (join === "all" || join === "beside") await Promise.all(plans.map(start));
    else if (join === "none") plans.forEach(start);
    else if (plans.length > 0) await Promise.race(plans.map(start)).then(() => start(plans[0]));
  }

  compose({ cap, via, join, tasks, signal, priority, timeout }: Action & { kind: "compose" }) {
    const caps = cap === undefined || via === "join" ? [] : [{ limit: cap }];
    return this.executor.compose(
      (request) =>
        this.join(join, tasks, (plan) => {
          const task = this.model(plan, caps);
          const args = [this.functionOf(task), this.optionsOf(task)] as const;
          if (via === "submit") return request.submit(...args).then(({ result }) => result);
          return (via === "join" ? this.executor : request).run(...args);
        }),
      { concurrency: cap, signal: this.signalOf(signal), priority, timeout },
    );
  }

  async map({ tasks, cap, ordered, signal, leavesEarly }: Action & { kind: "map" }) {
    const caps = cap === undefined ? [] : [{ limit: cap }];
    const inputs = tasks.map((plan) => this.model({ ...plan, lane: "io" }, caps));
    const perInput = (["name", "key", "readKey", "uses", "priority"] as const).map((option) => [
      option,
      (task: Modelled) => this.optionsOf(task)[option],
    ]);
    const options = {
      ...Object.fromEntries(perInput),
      concurrency: cap,
      ordered,
      signal: this.signalOf(signal),
    };
    const results = this.executor.map(inputs, (task, context) => this.functionOf(task, [])(context), options);
    for await (const _ of results) if (leavesEarly) break;
  }

  async act(action: Action) {
    const { executor, referee } = this;
    if (action.kind === "run" || action.kind === "submit") {
      const task = this.model(action.task);
      const options = { ...this.optionsOf(task), composition: action.composition };
      if (action.kind === "run") await executor.run(this.functionOf(task), options);
      else await (await executor.submit(this.functionOf(task), options)).result;
    } else if (action.kind === "compose") {
      await this.compose(action);
    } else if (action.kind === "map") {
      await this.map(action);
    } else if (action.kind === "abort") {
      this.controllers[action.signal].abort("stop");
    } else if (action.kind === "backOff") {
      referee.closedUntil[action.key] = Math.max(
        referee.closedUntil[action.key],
        performance.now() + action.ms,
      );
      executor.backOff("pool", action.key, action.ms);
    } else if (action.kind === "configure") {
      if (action.settings.rate === null) referee.laneStarts = undefined;
      else if (action.settings.rate !== undefined) referee.laneStarts ??= { io: [], compute: [] };
      executor.configure(action.settings);
    } else {
      executor[action.kind]();
    }
  }
}

async function play(program: Program) {
  const player = new Player(program);
  const { executor, referee } = player;
  const endings: number[] = [];
  if (program.listens) {
    for (const kind of ENDINGS) executor.on(kind, ({ id }) => endings.push(id));
    for (const kind of [...ENDINGS, "submit", "start", "retry", "settle", "release"] as const) {
      executor.on(kind, ({ name }) => name.startsWith("task") || player.checkContext(name, kind));
    }
  }
  for (const [number, { after, action }] of program.steps.entries()) {
    if (after > 0) await advance(after).then(() => referee.checkWaits());
    player.track(step.run(`${number}`, () => player.act(action)));
    expectBalanced(executor);
  }
  executor.resume();
  player.track(
    program.closeTimeout === undefined ? executor.idle() : executor.close({ timeout: program.closeTimeout }),
  );
  for (const _ of range(3)) await advance(2).then(() => referee.checkWaits());
  await finish();

  const { io, compute, limits } = executor.stats();
  expect(referee.faults).toEqual([]);
  expect(executor.inspect()).toEqual([]);
  expect(player.unsettled, "promises that never settled").toBe(0);
  expect([io.queued, io.running, compute.queued, compute.running]).toEqual([0, 0, 0, 0]);
  expect(limits).toMatchObject({ pool: { inUse: 0, running: 0, waiting: 0 }, quota: { waiting: 0 } });
  if (program.listens) {
    expect(endings.sort((a, b) => a - b)).toEqual(range(io.submitted + compute.submitted).map((n) => n + 1));
  }
  for (const { signal } of player.controllers) expect(getEventListeners(signal, "abort")).toEqual([]);
  if (!executor.closed) await expectAsNew(executor);
}

/** No slot, room, key or request has leaked: exactly as much fits as in a new executor. */
async function expectAsNew(executor: Executor) {
  executor.configure({ concurrency: 2, queueLimit: 2, overflow: "reject", rate: null });
  const all = Promise.allSettled(
    [0, 1, 2, 3, 4].map((key) => executor.compose(({ run }) => run(() => sleep(1), { key }))),
  );
  await finish();
  expect((await all).map(({ status }) => status)).toEqual([...Array(4).fill("fulfilled"), "rejected"]);
}

// For a longer search, set SEED and RUNS in the environment.
test("under any mix of features every promise settles, no limit is passed, and no task waits in vain", async () => {
  const property = fc.asyncProperty(programs, play).beforeEach(() => void vi.clearAllTimers());
  await fc.assert(property, {
    seed: Number(process.env.SEED ?? 3),
    numRuns: Number(process.env.RUNS ?? 500),
  });
});
