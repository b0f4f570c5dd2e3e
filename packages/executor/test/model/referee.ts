import type { Executor, LaneStats, LimitStats, NamedLimit, TaskSummary } from "../../src/index.js";
import { LIMITS, type LimitName, RATE, type TaskPlan, URGENT, type Use } from "./program.js";

/** The `concurrency` of a compose or a map. */
export type Cap = { limit: number };
export type Modelled = {
  name: string;
  plan: TaskPlan;
  caps: Cap[];
  /** The task whose slot it may borrow, and that task's attempt. */
  lender?: Modelled;
  lenderAttempt?: number;
  isChild: boolean;
  attempts: number;
  isPermit: boolean;
  wasNeeded?: boolean;
};

/** How often later tasks may start on every key of the urgent one while it waits. */
const MAX_OVERTAKES = 10;

const sum = (numbers: number[]) => numbers.reduce((total, n) => total + n, 0);
const usesOf = ({ plan }: Modelled) => LIMITS.filter((name) => plan.uses[name] !== undefined);
const share = (a: Modelled, b: Modelled, name: LimitName) =>
  a.plan.uses[name]?.key === b.plan.uses[name]?.key;

/** Knows the limits from their definitions, and notes each broken rule: an assertion inside a task would only fail the task. */
export class Referee {
  readonly faults: string[] = [];
  readonly tasks = new Map<string, Modelled>();
  readonly closedUntil = new Map<string, number>();
  readonly tiers = new Map<string, NamedLimit | null>();
  /** The referee hears of a permit a microtask late, by when a correction may have filled its window. */
  correctedAt = Number.NaN;
  private readonly running = new Set<Modelled>();
  private readonly starts: { at: number; task: Modelled; used?: number }[] = [];
  private urgent?: { task: Modelled; passedOn: Set<LimitName>; overtakes: number };

  constructor(
    private readonly executor: Executor,
    private readonly hasLaneRate: boolean,
  ) {}

  require(holds: boolean, fault: string) {
    if (!holds) this.faults.push(fault);
  }

  add(task: Modelled) {
    this.tasks.set(task.name, task);
    if (task.plan.priority === URGENT) this.urgent = { task, passedOn: new Set(), overtakes: 0 };
  }

  start(task: Modelled) {
    const { plan } = task;
    const stats = this.executor.stats();
    this.require(task.isPermit || !this.executor.paused, "started while paused");
    this.require(!this.running.has(task), "started beside its own attempt");
    const isLate = task.isPermit && this.correctedAt === performance.now();
    for (const name of usesOf(task).filter((name) => name !== "quota" || !isLate))
      this.require(this.fits(task, name, stats.limits), `passed the limit ${name}`);
    const rival = ({ plan: other }: Modelled) => other.key === plan.key && !(other.reads && plan.reads);
    this.require(plan.key === undefined || !this.where(rival).length, "shared a key");
    if (!task.isPermit) this.checkSlots(task, stats[plan.lane]);
    this.countOvertake(task);

    const start = { at: performance.now(), task };
    task.attempts++;
    this.starts.push(start);
    this.running.add(task);
    return start as (typeof this.starts)[number];
  }

  private checkSlots(task: Modelled, { concurrency, running }: LaneStats) {
    const { plan, caps } = task;
    this.require(this.passesRate(task), "passed the rate");

    // Slots that a lowered concurrency leaves in use may still be lent.
    const inLane = (other: Modelled) => !other.isPermit && other.plan.lane === plan.lane;
    this.checkBound(task, inLane, concurrency, Math.max(concurrency, running), "the concurrency");
    for (const cap of caps)
      this.checkBound(task, (other) => other.caps.includes(cap), cap.limit, cap.limit, "a cap");
  }

  end(task: Modelled) {
    this.running.delete(task);
  }

  /** Call it when all is still: no task may be waiting while it could run, in a free slot or in its lender's. */
  checkWaits(namesWithTurn: string[]) {
    const stats = this.executor.stats();
    if (this.executor.paused) return;
    const summaries = this.executor.inspect({ limit: 1 });
    this.noteNeeded(summaries);
    const waiting = summaries.filter(({ state }) => ["queued", "blocked", "waiting"].includes(state));
    const models = waiting.map(({ name }) => this.tasks.get(name) as Modelled);
    const canBorrow = ({ lender, lenderAttempt, plan }: Modelled) =>
      lender?.plan.lane === plan.lane &&
      lender.attempts === lenderAttempt &&
      summaries.some(({ name, state }) => name === lender.name && state === "running");
    for (const [index, { name, waitsFor, limit }] of waiting.entries()) {
      const task = models[index];
      const { running, concurrency } = stats[task.plan.lane];
      const isFull = (cap: Cap) => this.where(({ caps }) => caps.includes(cap)).length >= cap.limit;
      const isHeldUp = (use: LimitName) =>
        models.some(
          (other) =>
            share(task, other, use) &&
            (!this.fits(other, use, stats.limits) || (other !== task && namesWithTurn.includes(other.name))),
        );
      const hasReason =
        (!task.isPermit && running >= concurrency && !canBorrow(task)) ||
        (limit === undefined && waitsFor.length > 0) ||
        !this.passesRate(task) ||
        task.caps.some(isFull) ||
        usesOf(task).some(isHeldUp);
      this.require(hasReason, `${name} waits for nothing`);
    }
  }

  /** A task that a child waits behind may be granted a loan. That stands even if the child then leaves. */
  private noteNeeded(summaries: TaskSummary[]) {
    for (const { name, waitsFor, limit } of summaries) {
      if (limit !== undefined || !this.tasks.get(name)?.lender) continue;
      for (const ahead of waitsFor) (this.tasks.get(ahead) as Modelled).wasNeeded = true;
    }
  }

  /**
   * No more tasks without children run than there are permits. Nor do more top-level tasks, whatever their children
   * do, unless a child may be waiting behind this one.
   */
  private checkBound(
    task: Modelled,
    counts: (task: Modelled) => boolean,
    limit: number,
    inUse: number,
    what: string,
  ) {
    const isLeaf = ({ plan }: Modelled) => plan.family === undefined;
    const others = this.where(counts);
    if (isLeaf(task)) this.require(others.filter(isLeaf).length < inUse, `leaves passed ${what}`);
    if (task.lender || others.length < limit) return;
    const blocked = this.executor.inspect({ limit: 1 }).filter(({ waitsFor }) => waitsFor.length > 0);
    const childWaits = blocked.some(({ name }) => this.tasks.get(name)?.lender);
    task.wasNeeded ||= childWaits && (task.plan.key !== undefined || usesOf(task).length > 0);
    const unneeded = others.filter(({ lender, wasNeeded }) => !lender && !wasNeeded);
    this.require(task.wasNeeded || unneeded.length < limit, `top-level tasks passed ${what}`);
  }

  private countOvertake(task: Modelled) {
    const { urgent } = this;
    if (task === urgent?.task) {
      this.require(urgent.overtakes <= MAX_OVERTAKES, `starved: overtaken ${urgent.overtakes} times`);
    } else if (urgent !== undefined && !task.lender && !task.isPermit) {
      for (const name of usesOf(urgent.task)) if (share(task, urgent.task, name)) urgent.passedOn.add(name);
      if (urgent.passedOn.size < usesOf(urgent.task).length) return;
      urgent.passedOn.clear();
      urgent.overtakes++;
    }
  }

  private startsWithin(interval: number) {
    const now = performance.now();
    return this.starts.filter(({ at }) => now - at < interval);
  }

  private passesRate({ plan, isPermit }: Modelled) {
    if (!this.hasLaneRate || isPermit) return true;
    return (
      this.startsWithin(RATE.interval).filter(({ task }) => !task.isPermit && task.plan.lane === plan.lane)
        .length < RATE.limit
    );
  }

  private fits(task: Modelled, name: LimitName, limits: Readonly<Record<string, LimitStats>> = {}) {
    const { key, amount } = task.plan.uses[name] as Use;
    const { concurrency, rate } = { ...limits[name], ...this.tiers.get(name + key) };
    const total = (starts: { task: Modelled; used?: number }[]) =>
      sum(
        starts
          .filter((other) => share(task, other.task, name))
          .map(
            ({ task, used }) => (name === "quota" ? used : undefined) ?? (task.plan.uses[name] as Use).amount,
          ),
      );
    return (
      performance.now() >= (this.closedUntil.get(name + key) ?? 0) &&
      total([...this.running].map((task) => ({ task }))) + amount <= (concurrency as number) &&
      (!rate || total(this.startsWithin(rate.interval)) + amount <= rate.limit)
    );
  }

  private where(test: (task: Modelled) => boolean) {
    return [...this.running].filter(test);
  }
}
