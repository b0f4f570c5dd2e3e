import { checkOptions } from "@dispatchq/core";
import type { Store } from "../database/store.js";
import { encodeJob, JOB_OPTIONS } from "../jobs/encode.js";
import { fromJson } from "../jobs/json.js";
import { givenName, storedName } from "../jobs/names.js";
import { type Refusal, refusalError } from "../jobs/refusals.js";
import type { Validators } from "../jobs/validators.js";
import type { AnyJobs, NewJob } from "../types.js";
import { checkTimetable, nextTick, type Timetable } from "./cron.js";
import type { DueReply } from "./ticker.js";

/** The ticks say when, and each makes a job of its own. */
const NOT_FOR_SCHEDULES = ["delay", "runAt", "after", "unique", "reschedule"] as const;

/** When to add a job, and the job, as in `addMany`. The time zone is UTC by default. */
export type ScheduleOptions<Jobs = AnyJobs> = Pick<Timetable, "cron"> & {
  readonly timeZone?: string | undefined;
} & NewJob<Jobs> & { [Option in (typeof NOT_FOR_SCHEDULES)[number]]?: never };

/** A schedule, as `schedules()` lists it. */
export interface Schedule extends Timetable {
  readonly id: string;
  readonly name: string;
  readonly payload: unknown;
  /** The next tick. It is in the past while no process runs the schedules. */
  readonly nextAt: Date;
}

/** What `sql/functions/schedules/list.sql` returns. */
interface ScheduleRow extends Timetable {
  id: string;
  job: { name: string; payload?: string };
  due: number;
}

/** A reply may hold a payload of the largest size for each schedule. */
const PAGE = 100;
const KNOWN = ["cron", "timeZone", "name", "payload", ...JOB_OPTIONS].filter(
  (option) => !(NOT_FOR_SCHEDULES as readonly string[]).includes(option),
);

export async function setSchedule(
  store: Store,
  validators: Validators,
  id: string,
  options: ScheduleOptions,
): Promise<void> {
  const stored = storedName("id", id);
  checkOptions("options", options, KNOWN);
  const { cron, timeZone = "UTC", name, payload } = options;
  checkTimetable({ cron, timeZone });
  const job = encodeJob(name, payload, options, { keep: store.keeping.keep });

  const { now } = await validators.guard([job], () => store.run<DueReply>("due_schedules", { limit: 0 }));
  const next = nextTick({ cron, timeZone }, now);
  const refusal = await store.run<Refusal | null>("set_schedule", {
    id: stored,
    cron,
    timeZone,
    job: job.json,
    next,
  });
  if (refusal !== null) throw refusalError(refusal);
}

export function removeSchedule(store: Store, id: string): Promise<boolean> {
  return store.run("remove_schedule", { id: storedName("id", id) });
}

export async function listSchedules(store: Store): Promise<Schedule[]> {
  const rows: ScheduleRow[] = [];
  for (;;) {
    const page = await store.run<ScheduleRow[]>("list_schedules", { after: rows.at(-1)?.id, limit: PAGE });
    rows.push(...page);
    if (page.length < PAGE) return rows.map(decodeSchedule);
  }
}

function decodeSchedule({ id, cron, timeZone, job, due }: ScheduleRow): Schedule {
  const [name, payload] = [givenName(job.name), fromJson(job.payload ?? null)];
  return { id: givenName(id), cron, timeZone, name, payload, nextAt: new Date(due) };
}
