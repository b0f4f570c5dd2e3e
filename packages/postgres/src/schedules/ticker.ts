import { describe } from "@dispatchq/core";
import { Alarm } from "../alarm.js";
import type { Notices } from "../database/notices.js";
import type { Store } from "../database/store.js";
import { givenName } from "../jobs/names.js";
import { type Refusal, refusalError } from "../jobs/refusals.js";
import { nextTick, type Timetable } from "./cron.js";

/** A schedule's tick. Its id is in the stored form, and times are in ms since 1970, by the database's clock. */
interface Tick extends Timetable {
  readonly id: string;
  readonly due: number;
}

/** What `sql/functions/schedules/due.sql` returns. */
export interface DueReply {
  now: number;
  first: number | null;
  schedules: Tick[];
}

const TICKS_AT_ONCE = 100;

/** Adds the jobs of the schedules that are due. Every process tries, and the database lets one through. */
export class Ticker {
  private readonly store: Store;
  private readonly notices: Notices;
  private readonly poll: number;
  private readonly report: (error: Error) => void;
  private state: "new" | "started" | "closed" = "new";
  /** One look follows another. It never rejects. */
  private looking: Promise<void> | undefined;
  private lookAgain = false;
  private readonly alarm = new Alarm(() => this.look());

  constructor(store: Store, notices: Notices, poll: number, report: (error: Error) => void) {
    this.store = store;
    this.notices = notices;
    this.poll = poll;
    this.report = report;
    notices.on("scheduled", () => this.look());
    notices.on("gap", () => this.look());
  }

  /** Looks at the schedules now, and from then on. */
  start(): void {
    if (this.state === "new") this.state = "started";
    this.notices.start();
    this.look();
  }

  /** Resolves once the ticks that are due now have their jobs. It never rejects. */
  async catchUp(): Promise<void> {
    this.look();
    await this.looking;
  }

  async close(): Promise<void> {
    this.state = "closed";
    await this.looking;
    this.alarm.clear();
  }

  private look(): void {
    if (this.state !== "started") return;
    this.lookAgain = true;
    this.looking ??= this.keepLooking();
  }

  private async keepLooking(): Promise<void> {
    while (this.lookAgain && this.state === "started") {
      this.lookAgain = false;
      await this.tick().catch(this.report);
    }
    this.alarm.setWithin(this.poll);
    this.looking = undefined;
  }

  private async tick(): Promise<void> {
    const { now, first, schedules } = await this.store.run<DueReply>("due_schedules", {
      limit: TICKS_AT_ONCE,
    });
    if (first !== null) this.alarm.setWithin(Math.min(first - now, this.poll));
    const ticks = schedules.flatMap((tick) => this.withNext(tick, now));
    if (ticks.length === 0) return;

    const refused = await this.store.run<{ id: string; refusal: Refusal }[]>("tick_schedules", { ticks });
    this.notices.nudge();
    // A tick whose `coalesce` value an open transaction holds stays due, and is tried again at the next poll.
    const missed = refused.filter(({ refusal }) => refusal.reason !== "busy");
    for (const { id, refusal } of missed) this.reportMiss(id, refusalError(refusal));
    this.lookAgain ||= refused.length - missed.length < ticks.length;
  }

  /** The next tick follows `now`, so one job stands for all the ticks that were missed. */
  private withNext(tick: Tick, now: number): (Tick & { next: number })[] {
    try {
      return [{ ...tick, next: nextTick(tick, now) }];
    } catch (error) {
      // The process that set it may know a time zone that this one does not.
      this.reportMiss(tick.id, error as Error);
      return [];
    }
  }

  private reportMiss(id: string, cause: Error): void {
    const message = `the schedule ${describe(givenName(id))} could not add its job: ${cause.message}`;
    this.report(new Error(message, { cause }));
  }
}
