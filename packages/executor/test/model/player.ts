import { AsyncLocalStorage } from "node:async_hooks";
import type { ChildOptions, ComposeRequest, Executor, TaskContext } from "../../src/index.js";
import { type Action, type Family, LIMITS, SIGNALS, type TaskPlan } from "./program.js";
import type { Cap, Modelled, Referee } from "./referee.js";

const EXPECTED = /^(planned|stop|ERR_(SHED|QUEUE_FULL|TIMEOUT|CLEARED|CLOSED|DEADLOCK)|AbortError)$/;
const PER_INPUT = ["name", "key", "readKey", "uses", "priority"] as const;

/** The number of the step that the running code stems from. Each task's name begins with it. */
export const step = new AsyncLocalStorage<number>();

const sleep = (ms: number) => new Promise<void>((resolve) => setTimeout(resolve, ms));

/** Where a family is started: at the top, in a task, or in a request, which may be inside a task. */
type Site = {
  on: Executor | TaskContext | ComposeRequest;
  caps: Cap[];
  lender?: Modelled;
  lenderAttempt?: number;
  isChild: boolean;
};

/** The last in the order of taking that a plan holds, and the first: keys are 0, and the limits with a concurrency follow. */
function ranksOf({ key, uses }: TaskPlan) {
  return [key, uses.tenant, uses.pool].flatMap((held, rank) => (held === undefined ? [] : [rank]));
}

/** The highest rank among the tasks above, or only among those that nothing but `task.run` lies between. */
function rankAbove(task: Pick<Modelled, "lender" | "isChild">, areTied: boolean): number {
  if (task.lender === undefined) return -1;
  if (!task.isChild)
    return areTied
      ? -1
      : Math.max(rankAbove(task.lender, true), rankAbove(task.lender, false), ...ranksOf(task.lender.plan));
  return Math.max(rankAbove(task.lender, areTied), ...(areTied ? ranksOf(task.lender.plan) : []));
}

/** Plays a program before a referee. */
export class Player {
  readonly controllers = Array.from({ length: SIGNALS }, () => new AbortController());
  unsettled = 0;

  constructor(
    private readonly executor: Executor,
    private readonly referee: Referee,
  ) {}

  track<T>(promise: Promise<T>) {
    this.unsettled++;
    promise
      .catch((error) => {
        const name = error?.name === "AbortError" ? error.name : (error?.code ?? error);
        this.referee.require(EXPECTED.test(name), `rejected with ${error?.stack ?? error}`);
        if (name !== "ERR_DEADLOCK") return;
        const task = this.referee.tasks.get(error.message.split('"')[1]) as Modelled;
        const isOutOfOrder = Math.min(...ranksOf(task.plan)) <= rankAbove(task, true);
        this.referee.require(isOutOfOrder, `refused in vain: ${error.message}`);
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

  async act(action: Action) {
    const { executor, referee } = this;
    const top = { on: executor, caps: [], isChild: false };
    if (action.kind === "run" || action.kind === "submit") {
      const task = this.model(action.task, top);
      const options = { ...this.optionsOf(task), composition: action.composition };
      if (action.kind === "run") await executor.run(this.functionOf(task), options);
      else await (await executor.submit(this.functionOf(task), options)).result;
    } else if (action.kind === "family") {
      await this.start(action.family, top);
    } else if (action.kind === "abort") {
      this.controllers[action.signal].abort("stop");
    } else if (action.kind === "backOff") {
      const { limit, key, ms } = action;
      const until =
        ms === null ? 0 : Math.max(referee.closedUntil.get(limit + key) ?? 0, performance.now() + ms);
      referee.closedUntil.set(limit + key, until);
      executor.backOff(limit, key, ms);
    } else if (action.kind === "setLimit") {
      referee.tiers.set(action.limit + action.key, action.settings);
      executor.setLimit(action.limit, action.settings, { key: action.key });
    } else if (action.kind === "clearKey") {
      executor.clear({ uses: { [action.limit]: action.key } });
    } else if (action.kind === "configure") {
      executor.configure(action.settings);
    } else {
      executor[action.kind]();
    }
  }

  private signalOf(index?: number) {
    return index === undefined ? undefined : this.controllers[index].signal;
  }

  /** The executor refuses nothing across a `compose`, so there the program itself takes its keys and limits in order. */
  private model(given: TaskPlan, { caps, lender, lenderAttempt, isChild }: Site, isPermit = false): Modelled {
    const above = rankAbove({ lender, isChild }, false);
    const uses = Object.fromEntries(LIMITS.slice(Math.max(0, above)).map((name) => [name, given.uses[name]]));
    const plan = { ...given, key: above < 0 ? given.key : undefined, uses };
    const name = `${step.getStore()}.${this.referee.tasks.size}`;
    const task = {
      name,
      plan,
      caps,
      lender,
      lenderAttempt,
      isChild,
      isPermit,
      attempts: 0,
    };
    this.referee.add(task);
    return task;
  }

  private optionsOf({ name, plan }: Modelled): ChildOptions {
    const { lane, attempts, timeout, waitTimeout, key, reads, uses, priority, signal } = plan;
    const when = () => this.checkContext(name, "when");
    return {
      name,
      lane,
      priority,
      timeout,
      waitTimeout,
      uses: Object.values(uses).some(Boolean) ? uses : undefined,
      [reads ? "readKey" : "key"]: key,
      retry: attempts === undefined ? undefined : { attempts, delay: 2, jitter: 0, when },
      onEnd: () => this.checkContext(name, "onEnd"),
      signal: this.signalOf(signal),
    };
  }

  /** Returns a thenable, which does its work only when it is awaited, as a query builder does. */
  private functionOf(task: Modelled, inheritedCaps = task.caps) {
    const { name, plan } = task;
    const work = async (context: TaskContext, start: { used?: number }) => {
      const { family } = plan;
      const rest = () => plan.ms > 0 && sleep(plan.ms);
      if (family?.join !== "beside") await rest();
      if (plan.used !== undefined && plan.uses.quota !== undefined) {
        start.used = plan.used;
        this.referee.correctedAt = performance.now();
        context.used({ quota: plan.used });
      }
      if (family !== undefined) {
        const children = this.start(family, {
          on: context,
          caps: inheritedCaps,
          lender: task,
          lenderAttempt: context.attempt,
          isChild: true,
        });
        await Promise.all([children, family.join === "beside" && rest()]);
        if (family.join === "each") await rest();
      }
      if (context.attempt <= (plan.failures ?? 0)) throw "planned";
    };
    return (context: TaskContext): PromiseLike<void> => {
      const start = this.referee.start(task);
      context.onAbort(() => this.checkContext(name, "onAbort"));
      return {
        // biome-ignore lint/suspicious/noThenProperty: it is meant to be a thenable
        then: (resolve, reject) => {
          this.checkContext(name, "then");
          return work(context, start)
            .finally(() => this.referee.end(task))
            .then(resolve, reject);
        },
      };
    };
  }

  private start(family: Family, site: Site): Promise<unknown> {
    if (family.request === undefined)
      return family.via === "map" ? this.map(family, site) : this.join(family, site);
    const { cap, signal, priority, timeout } = family.request;
    const caps = cap === undefined || family.via === "join" ? [] : [{ limit: cap }];
    const body = (request: ComposeRequest) => {
      const on = family.via === "join" ? this.executor : request;
      return this.start({ ...family, request: undefined }, { ...site, on, caps, isChild: false });
    };
    const options = { concurrency: cap, signal: this.signalOf(signal), priority, timeout };
    return this.track(this.executor.compose(body, options));
  }

  private async join({ join, tasks, via }: Family, site: Site) {
    const { executor } = this;
    const run = (plan: TaskPlan) => {
      if (plan.isPermit) return this.hold(plan, site);
      const task = this.model(plan, site);
      const [fn, options] = [this.functionOf(task), this.optionsOf(task)];
      if (via === "wrap") return executor.wrap(() => fn(executor.current as TaskContext), options)();
      if (via === "submit")
        return (site.on as ComposeRequest).submit(fn, options).then(({ result }) => result);
      return site.on.run(fn, options);
    };
    const start = (plan: TaskPlan) => {
      const promise = this.track(run(plan));
      const { promotion } = plan;
      if (promotion !== undefined)
        setTimeout(() => executor.setPriority(promise, promotion.priority), promotion.after);
      return promise;
    };
    if (join === "each") for (const plan of tasks) await start(plan).catch(() => {});
    else if (join === "all" || join === "beside") await Promise.all(tasks.map(start));
    else if (join === "none") tasks.forEach(start);
    else await Promise.race(tasks.map(start)).then(() => start(tasks[0]));
  }

  private async hold(plan: TaskPlan, { lender }: Site) {
    const task = this.model(
      { ...plan, family: undefined },
      { on: this.executor, caps: [], lender, isChild: false },
      true,
    );
    const { lane, retry, onEnd, ...options } = this.optionsOf(task);
    const permit = await this.executor.acquire(options);
    this.referee.start(task);
    await sleep(plan.ms);
    this.referee.end(task);
    permit.release();
  }

  private async map({ tasks, map: { cap, ordered, signal, leavesEarly } }: Family, site: Site) {
    const { lane } = tasks[0];
    const caps = cap === undefined ? site.caps : [...site.caps, { limit: cap }];
    const inputs = tasks.map((plan) => this.model({ ...plan, lane }, { ...site, caps }));
    const perInput = PER_INPUT.map((option) => [option, (task: Modelled) => this.optionsOf(task)[option]]);
    const options = {
      ...Object.fromEntries(perInput),
      lane,
      concurrency: cap,
      ordered,
      signal: this.signalOf(signal),
    };
    const results = site.on.map(
      inputs,
      (task, context) => this.functionOf(task, site.caps)(context),
      options,
    );
    for await (const _ of results) if (leavesEarly) break;
  }
}
