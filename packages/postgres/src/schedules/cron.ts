import { checkString, describe, invalid } from "@dispatchq/core";
import { Cron, CronPattern } from "croner";
import { isZoneName, TimeZone } from "./time-zone.js";

/** When a schedule ticks. */
export interface Timetable {
  /** Five fields, or six with seconds first, or a name such as `@daily`. */
  readonly cron: string;
  /** An IANA name, such as `"Europe/Zurich"`. */
  readonly timeZone: string;
}

const MAX_LENGTH = 1000;
/** `sloppyRanges` allows a step from a number, as in `0/15`. */
const SYNTAX = { mode: "5-or-6-parts", sloppyRanges: true } as const;

/**
 * The first tick after `now`, in ms since 1970. A schedule for every hour keeps its pace through a clock change. For
 * any other, a local time that is skipped or repeated ticks once.
 */
export function nextTick({ cron, timeZone }: Timetable, now: number): number {
  if (new CronPattern(cron, undefined, SYNTAX).hour.every(Boolean)) {
    return nextMatch(new Cron(cron, { ...SYNTAX, timezone: timeZone }), now);
  }
  // Given the zone, the library would keep that rule only for a schedule with one tick a day.
  const [times, zone] = [new Cron(cron, { ...SYNTAX, utcOffset: 0 }), new TimeZone(timeZone)];
  for (let localTime = zone.localTime(now); ; ) {
    localTime = nextMatch(times, localTime);
    const tick = zone.firstReaches(localTime);
    if (tick > now) return tick;
  }
}

function nextMatch(cron: Cron, after: number): number {
  const match = cron.nextRun(new Date(after));
  if (match === null) throw new RangeError("no date matches it");
  return match.getTime();
}

export function checkTimetable({ cron, timeZone }: Timetable): void {
  checkString("timeZone", timeZone);
  if (!isZoneName(timeZone)) {
    throw invalid("timeZone", 'the IANA name of a time zone, such as "Europe/Zurich"', timeZone, "string");
  }
  // The library would take text with a colon for a date, and tick once.
  if (typeof cron !== "string" || cron.length > MAX_LENGTH || cron.includes(":")) {
    throw invalid("cron", `a cron expression of at most ${MAX_LENGTH} characters`, cron, "string");
  }
  try {
    nextTick({ cron, timeZone }, Date.now());
  } catch (cause) {
    const reason = (cause as Error).message.replace("CronPattern: ", "");
    throw new RangeError(`cron must be a cron expression; got ${describe(cron)}: ${reason}`, { cause });
  }
}
