import { Alarm } from "../alarm.js";
import type { StepKind } from "../types.js";

/** A wait that ends within so many ms is sat out, which is cheaper than a suspension. */
const SHORT_WAIT = 100;
/** A run with many steps is dear to replay, so it waits for about as long as that would take before it gives up. */
const MS_PER_STEP = 0.1;

/** What the vigil needs of its run. */
export interface Watched {
  /** How many steps the job has. */
  readonly count: number;
  /** Asks the database which waits are over, and resolves with the ms until the next one ends by itself. */
  look(): Promise<number>;
  /** Has `review` called once the handler is quiet. */
  nudge(): void;
}

/** Watches the open waits of one run: when to ask about them, and when to stop staying up for them. */
export class Vigil {
  private readonly run: Watched;
  private readonly linger: number;
  /** Those that the handler has asked for, by name. */
  private readonly open = new Map<string, StepKind>();
  private sleeps = 0;
  private looking: "no" | "once" | "twice" = "no";
  private dueAt = Infinity;
  private activeAt = 0;
  private readonly lookAlarm = new Alarm(() => this.look());
  private readonly reviewAlarm = new Alarm(() => this.run.nudge());
  private isStopped = false;

  /** `linger` is the least time to stay up, in ms. */
  constructor(run: Watched, linger: number) {
    this.run = run;
    this.linger = linger;
  }

  /** The ms since the handler last did anything. */
  get idleFor(): number {
    return performance.now() - this.activeAt;
  }

  stir(): void {
    this.activeAt = performance.now();
  }

  add(name: string, kind: StepKind): void {
    this.open.set(name, kind);
    if (kind === "sleep") this.sleeps++;
  }

  remove(name: string): void {
    if (this.open.get(name) === "sleep") this.sleeps--;
    this.open.delete(name);
  }

  /** One look is out at a time. It may have left too early for whatever prompts another. */
  look(): void {
    if (this.open.size === 0 || this.isStopped) return;
    const isOut = this.looking !== "no";
    this.looking = isOut ? "twice" : "once";
    if (!isOut) void this.run.look().then(this.looked);
  }

  /**
   * For a handler that has nothing under way but waits: whether to suspend it now. If not, it is reviewed again.
   * A look that is out may have closed a wait, which would then wake nobody.
   */
  review(): boolean {
    if (this.open.size === 0 || this.looking !== "no" || this.dueAt - performance.now() <= SHORT_WAIT)
      return false;
    const replay = this.sleeps < this.open.size ? this.run.count * MS_PER_STEP : 0;
    const left = Math.max(this.linger, replay) - this.idleFor;
    if (left >= 1) this.reviewAlarm.setWithin(left);
    return left < 1;
  }

  stop(): void {
    this.isStopped = true;
    this.lookAlarm.clear();
    this.reviewAlarm.clear();
  }

  private readonly looked = (dueIn: number): void => {
    if (this.isStopped) return;
    if (dueIn < Infinity || this.looking === "twice")
      this.lookAlarm.setWithin(this.looking === "twice" ? 0 : dueIn);
    this.looking = "no";
    this.dueAt = performance.now() + dueIn;
    this.run.nudge();
  };
}
