import type { NamedLimit, Rate, Use } from "@dispatchq/core";
import { type Attempt, type Needs, type Task, type Turn, UNDER_LIMIT } from "../task/task.js";
import { Alarm } from "./alarm.js";
import { goesBefore, type Waking } from "./line.js";
import { LinedGate } from "./lined-gate.js";
import { Window } from "./window.js";

/** What the keys of one named limit share: its settings, and their totals. */
export interface Shared {
  readonly name: string;
  /** Rises with the order of declaration. */
  readonly rank: number;
  readonly concurrency: number;
  readonly rate: Rate | null;
  /** Whether it, or any of its keys, has a bound on concurrency. */
  readonly isBounded: boolean;
  tasks: number;
  users: number;
  inUse: number;
}

/** One key of a named limit. */
export class Bucket extends LinedGate {
  readonly limit: Shared;
  readonly key: string;
  /** The settings that stand in for its limit's. */
  own: NamedLimit | undefined = undefined;
  /** That of the task for which it keeps room. */
  turn: Turn | undefined = undefined;
  /** How many unfinished tasks use it, how many of them are running, and the total amount that those hold. */
  private tasks = 0;
  private users = 0;
  private inUse = 0;
  private parents: Set<Task> | undefined = undefined;
  private window: Window | undefined = undefined;
  /** The end of its back-off, or 0. */
  private closedUntil = 0;
  /** Set while the first of a line waits only for time to pass. */
  private alarm: Alarm | undefined = undefined;

  constructor(limit: Shared, key: string, waking: Waking) {
    super(waking);
    this.limit = limit;
    this.key = key;
  }

  get concurrency(): number {
    return this.own?.concurrency ?? this.limit.concurrency;
  }

  get rate(): Rate | null {
    return this.own?.rate === undefined ? this.limit.rate : this.own.rate;
  }

  get isBackingOff(): boolean {
    return this.closedUntil > 0 && this.closedUntil > this.now();
  }

  /** Whether a new one would behave in the same way. */
  get isIdle(): boolean {
    const { rate } = this;
    if (this.tasks > 0 || this.own !== undefined || this.isBackingOff) return false;
    return rate === null || (this.window?.isEmpty(rate, this.now()) ?? true);
  }

  /** Counts a task that uses it, as that is submitted (1) and when it is done (-1). */
  count(change: 1 | -1): void {
    this.tasks += change;
    this.limit.tasks += change;
  }

  /** A shorter back-off never cuts a longer one short. `null` ends it. */
  backOff(ms: number | null): void {
    this.closedUntil = ms === null ? 0 : Math.max(this.closedUntil, this.now() + ms);
    if (this.isBackingOff) this.turn?.end();
    this.refresh();
  }

  /** Call it after a change that no task's start or end has made. Even if nobody wakes, a deadlock may have closed. */
  refresh(): void {
    if (!this.hasLines) return;
    this.wakeFirsts();
    this.waking.fillSoon();
  }

  /** An earlier task that has no room here holds up the later ones, so that small amounts cannot starve it. */
  admits(task: Task): boolean {
    if (!this.fits(this.amountOf(task), this.keptFrom(task))) return false;
    if (!this.hasLines) return true;
    for (const line of this.lines) {
      const first = line.first as Task;
      if (goesBefore(first, task, this.waking) && !this.fits(this.amountOf(first), 0)) return false;
    }
    return true;
  }

  acquire(attempt: Attempt): void {
    const { limit } = this;
    const amount = this.amountOf(attempt.task);
    this.users++;
    this.inUse += amount;
    limit.users++;
    limit.inUse += amount;
    if (this.rate !== null) this.charge(attempt, amount);
  }

  release(task: Task): void {
    const { limit } = this;
    const amount = this.amountOf(task);
    // Fractions leave a rounding error behind.
    this.inUse = --this.users === 0 ? 0 : this.inUse - amount;
    limit.inUse = --limit.users === 0 ? 0 : limit.inUse - amount;
    this.parents?.delete(task);
    this.wakeFirsts();
  }

  addParent(task: Task): void {
    this.parents ??= new Set();
    this.parents.add(task);
  }

  holdersAgainst(task: Task): Iterable<Task> | undefined {
    if (this.alarm?.isSet) return undefined;
    const amount = this.amountOf(task);
    if (this.fits(amount, 0) && !this.fits(amount, this.keptFrom(task))) return [(this.turn as Turn).task];
    return this.users > 0 && this.parents?.size === this.users ? this.parents : undefined;
  }

  override wakeFirsts(): void {
    if (!this.hasLines) return;
    // The alarm comes first: a moment that passed between the two steps would otherwise be missed by both.
    this.setAlarm();
    super.wakeFirsts();
    // Under `"fair"`, the task whose turn it is may stand behind those that it holds up.
    const due = this.turn?.task;
    if (due?.needs?.waitsAt === this && this.admits(due)) this.waking.wake(due);
  }

  private charge(attempt: Attempt, reserved: number): void {
    this.window ??= new Window();
    const { window } = this;
    const start = window.record(this.now(), reserved);
    const correct = (amount: number): void => {
      window.correct(start, amount);
      this.refresh();
    };
    attempt.charges = [...(attempt.charges ?? []), { limit: this.limit.name, correct }];
    this.wakeFirsts();
  }

  private now(): number {
    return this.alarm?.now() ?? performance.now();
  }

  private amountOf({ terms, needs }: Task): number {
    return (terms.uses as readonly Use[])[(needs as Needs).gates.indexOf(this)].amount;
  }

  /** The room that the task must leave for another's turn. That one may be waiting for its parent to end. */
  private keptFrom(task: Task): number {
    const due = this.turn?.task;
    if (due === undefined || task.nesting > due.nesting || task.nesting === UNDER_LIMIT) return 0;
    return goesBefore(due, task, this.waking) ? this.amountOf(due) : 0;
  }

  private fits(amount: number, kept: number): boolean {
    if (!this.hasRoom(amount, kept)) return false;
    const { rate } = this;
    if (rate === null && this.closedUntil === 0) return true;
    const now = this.now();
    return (
      now >= this.closedUntil && (rate === null || (this.window?.fits(rate, now, amount + kept) ?? true))
    );
  }

  /** Whether only time could be in the way. An amount above the limit, which can only have been lowered, runs alone. */
  private hasRoom(amount: number, kept: number): boolean {
    const { concurrency, rate } = this;
    if (kept === 0) return this.users === 0 || this.inUse + amount <= concurrency;
    return this.inUse + amount + kept <= concurrency && amount + kept <= (rate?.limit ?? Infinity);
  }

  private setAlarm(): void {
    const { rate } = this;
    if (rate === null && this.closedUntil === 0 && this.alarm === undefined) return;
    const now = this.now();
    let soonest = Infinity;
    for (const line of this.lines) {
      const first = line.first as Task;
      const amount = this.amountOf(first);
      // It stops holding up others as soon as it fits, whatever room it must leave.
      const kept = this.fits(amount, 0) ? this.keptFrom(first) : 0;
      if (!this.hasRoom(amount, kept)) continue;
      const time = Math.max(this.closedUntil, (rate && this.window?.opensAt(rate, now, amount + kept)) ?? 0);
      if (time > now) soonest = Math.min(soonest, time);
    }
    if (soonest < Infinity) this.alarm ??= new Alarm(this.refresh.bind(this));
    this.alarm?.set(soonest);
  }
}
