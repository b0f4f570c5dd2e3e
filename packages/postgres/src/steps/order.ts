import type { EndedStep } from "./protocol.js";

/** For how many ms later steps wait for one that the handler has yet to ask for. Then it is taken to have been removed. */
const PATIENCE = 1000;

/**
 * Tells a handler of its steps in the order of their numbers, the first time and on every later run. It tells of one in each
 * turn of the event loop, so that whatever follows from a step has happened before the next. So a race has the same winner.
 */
export class Order {
  private readonly tell: (step: EndedStep) => void;
  private readonly onQuiet: () => void;
  private readonly ended: EndedStep[] = [];
  private next = 0;
  private readonly byName = new Map<string, EndedStep>();
  private readonly asked = new Set<string>();
  /** Ended and asked for, but not told. */
  private readonly owed = new Set<EndedStep>();
  private readonly skipped = new Set<EndedStep>();
  private drawn: number;
  private arrived: number;
  /** Those that arrived before a lower number. */
  private readonly early = new Map<number, readonly EndedStep[]>();
  private turn: NodeJS.Immediate | undefined;
  private timer: NodeJS.Timeout | undefined;
  private isPatient = true;
  private isStopped = false;

  /** `number` is the highest so far. `onQuiet` is called when the handler has acted on all that it can be told. */
  constructor(number: number, tell: (step: EndedStep) => void, onQuiet: () => void) {
    this.drawn = this.arrived = number;
    this.tell = tell;
    this.onQuiet = onQuiet;
  }

  /** Those that have ended, and that the handler has not been told of. */
  get untold(): EndedStep[] {
    return this.ended.slice(this.next);
  }

  hasAsked(name: string): boolean {
    return this.asked.has(name);
  }

  hasEnded(name: string): boolean {
    return this.byName.has(name);
  }

  /** The number for a write that is about to leave. Later ones wait until it has arrived. */
  draw(): number {
    return ++this.drawn;
  }

  /** These steps are on record under a number that was drawn. */
  arrive(number: number, steps: readonly EndedStep[]): void {
    this.early.set(number, steps);
    for (let due = this.early.get(this.arrived + 1); due; due = this.early.get(this.arrived + 1)) {
      this.early.delete(++this.arrived);
      for (const step of due) this.add(step);
    }
    this.nudge();
  }

  add(step: EndedStep): void {
    this.ended.push(step);
    this.byName.set(step.name, step);
    if (this.asked.has(step.name)) this.owed.add(step);
  }

  ask(name: string): void {
    this.asked.add(name);
    const step = this.byName.get(name);
    if (step === undefined) return;
    this.owed.add(step);
    if (this.skipped.delete(step)) this.ended.push(step);
    this.nudge();
  }

  /** Goes on, and calls `onQuiet` in a later turn if there is nothing to tell. */
  nudge(): void {
    if (this.turn !== undefined || this.isStopped) return;
    this.turn = setImmediate(this.takeTurn);
    if (!this.owed.delete(this.ended[this.next])) return;
    clearTimeout(this.timer);
    this.timer = undefined;
    this.tell(this.ended[this.next++]);
  }

  stop(): void {
    this.isStopped = true;
    clearImmediate(this.turn);
    clearTimeout(this.timer);
  }

  private readonly takeTurn = (): void => {
    this.turn = undefined;
    if (this.owed.size === 0) this.onQuiet();
    else if (this.owed.has(this.ended[this.next]) || this.skipUnasked()) this.nudge();
  };

  /** Passes over the steps at the front that were not asked for, unless one may have raced with those that were. */
  private skipUnasked(): boolean {
    let since = Infinity;
    for (const { startedAt } of this.owed) since = Math.min(since, startedAt);
    for (let step = this.ended[this.next]; !this.owed.has(step); step = this.ended[++this.next]) {
      if (this.isPatient && (step.endsAt ?? Infinity) >= since) {
        this.timer ??= setTimeout(() => {
          this.isPatient = false;
          this.nudge();
        }, PATIENCE);
        return false;
      }
      this.skipped.add(step);
    }
    return true;
  }
}
