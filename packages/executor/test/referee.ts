import type { Executor } from "../src/index.js";
import { QUOTA, RATE, type TaskPlan } from "./program.js";

/** The `concurrency` of a compose or a map. */
export type Cap = { limit: number };
export type Modelled = { name: string; plan: TaskPlan; isChild: boolean; caps: Cap[]; wasNeeded?: boolean };

const sum = (numbers: number[]) => numbers.reduce((total, n) => total + n, 0);
const holdsAnything = ({ plan }: Modelled) => plan.key !== undefined || plan.pool !== undefined;

/** Knows the limits from their definitions, and notes each broken rule: an assertion inside a task would only fail the task. */
export class Referee {
  readonly faults: string[] = [];
  readonly tasks = new Map<string, Modelled>();
  readonly closedUntil = { a: 0, b: 0 };
  /** The starts of each lane since it has had a rate. */
  laneStarts: Record<string, number[]> | undefined;
  private readonly running = new Set<Modelled>();
  private readonly quotaStarts: { at: number; key: string; amount: number }[] = [];

  constructor(private readonly executor: Executor) {}

  require(holds: boolean, fault: string) {
    if (!holds) this.faults.push(fault);
  }

  start(task: Modelled) {
    const { plan, caps } = task;
    const now = performance.now();
    this.require(!this.executor.paused, "started while paused");
    this.require(!this.running.has(task), "started beside its own attempt");
    this.require(this.fits(task, "pool") && this.fits(task, "quota"), "passed a named limit");
    const rival = ({ plan: other }: Modelled) => other.key === plan.key && !(other.reads && plan.reads);
    this.require(plan.key === undefined || !this.where(rival).length, "shared a key");
    const starts = this.laneStarts?.[plan.lane];
    this.require(now - (starts?.at(-RATE.limit) ?? -Infinity) >= RATE.interval, "passed the rate");

    // Slots that a lowered concurrency leaves in use may still be lent.
    const { concurrency, running } = this.executor.stats()[plan.lane];
    const inLane = (other: Modelled) => other.plan.lane === plan.lane;
    this.checkBound(task, inLane, concurrency, Math.max(concurrency, running), "the concurrency");
    for (const cap of caps)
      this.checkBound(task, (other) => other.caps.includes(cap), cap.limit, cap.limit, "a cap");

    starts?.push(now);
    if (plan.quota !== undefined) this.quotaStarts.push({ at: now, ...plan.quota });
    this.running.add(task);
  }

  end(task: Modelled) {
    this.running.delete(task);
  }

  /** Call it when all is still: no task may be waiting while it could run. */
  checkWaits() {
    if (this.executor.paused || this.laneStarts !== undefined) return;
    const summaries = this.executor.inspect();
    const waiting = summaries.filter(({ state }) => ["queued", "blocked", "waiting"].includes(state));
    const models = waiting.map(({ name }) => this.tasks.get(name) as Modelled);
    for (const [index, { name, waitsFor, limit }] of waiting.entries()) {
      const task = models[index];
      const { running, concurrency } = this.executor.stats()[task.plan.lane];
      const isCapped = task.caps.some(
        (cap) => this.where(({ caps }) => caps.includes(cap)).length >= cap.limit,
      );
      const lacks = (use: "pool" | "quota") =>
        task.plan[use] !== undefined &&
        models.some((other) => other.plan[use]?.key === task.plan[use]?.key && !this.fits(other, use));
      const isBehindKey = limit === undefined && waitsFor.length > 0;
      const hasReason = running >= concurrency || isCapped || isBehindKey || lacks("pool") || lacks("quota");
      this.require(hasReason, `${name} waits for nothing`);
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
    const isLeaf = ({ plan }: Modelled) => plan.children.length === 0;
    const others = this.where(counts);
    if (isLeaf(task)) this.require(others.filter(isLeaf).length < inUse, `leaves passed ${what}`);
    if (task.isChild || others.filter(({ isChild, wasNeeded }) => !isChild && !wasNeeded).length < limit)
      return;
    task.wasNeeded = true;
    const blocked = this.executor.inspect().filter(({ waitsFor }) => waitsFor.length > 0);
    const childWaits = blocked.some(({ name }) => this.tasks.get(name)?.isChild);
    this.require(childWaits && holdsAnything(task), `top-level tasks passed ${what}`);
  }

  private fits({ plan }: Modelled, name: "pool" | "quota") {
    const use = plan[name];
    const now = performance.now();
    if (use === undefined) return true;
    if (name === "quota") {
      const recent = this.quotaStarts.filter(({ at, key }) => key === use.key && now - at < QUOTA.interval);
      return sum(recent.map(({ amount }) => amount)) + use.amount <= QUOTA.limit;
    }
    const inUse = sum(
      this.where((other) => other.plan.pool?.key === use.key).map((other) => other.plan.pool?.amount ?? 0),
    );
    const most = this.executor.stats().limits?.pool.concurrency as number;
    return inUse + use.amount <= most && now >= this.closedUntil[use.key];
  }

  private where(test: (task: Modelled) => boolean) {
    return [...this.running].filter(test);
  }
}
