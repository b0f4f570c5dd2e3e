import { expect, test } from "vitest";
import { checkTimetable, nextTick } from "../src/schedules/cron.js";

/** The ticks after `from`, in UTC, without their year. */
function ticks(cron, timeZone, from, count) {
  let now = Date.parse(`2027-${from}Z`);
  return Array.from({ length: count }, () => {
    now = nextTick({ cron, timeZone }, now);
    return new Date(now).toISOString().slice(5, 16);
  });
}

test.for([
  ["skipped", "30 2 * * *", "Europe/Zurich", "03-27T12:00", ["03-28T01:00", "03-29T00:30"]],
  ["skipped at midnight", "0 0 * * *", "America/Santiago", "09-04T12:00", ["09-05T04:00", "09-06T03:00"]],
  [
    "skipped by half an hour",
    "15 2 * * *",
    "Australia/Lord_Howe",
    "10-02T00:00",
    ["10-02T15:30", "10-03T15:15"],
  ],
  ["repeated", "30 2 * * *", "Europe/Zurich", "10-30T12:00", ["10-31T00:30", "11-01T01:30"]],
  [
    "repeated, west of Greenwich",
    "30 1 * * *",
    "America/New_York",
    "11-06T12:00",
    ["11-07T05:30", "11-08T06:30"],
  ],
  ["repeated, as seen from its second hour", "30 2 * * *", "Europe/Zurich", "10-31T01:10", ["11-01T01:30"]],
])("a local time that is %s runs once", ([, cron, timeZone, from, expected]) => {
  expect(ticks(cron, timeZone, from, expected.length)).toEqual(expected);
});

test.for([
  ["Europe/Zurich", "03-28T01:00"],
  ["Europe/Zurich", "10-31T01:00"],
  ["America/St_Johns", "03-14T05:30"],
  ["America/St_Johns", "11-07T04:30"],
  ["Australia/Lord_Howe", "04-03T15:00"],
  ["Pacific/Auckland", "09-25T14:00"],
  ["UTC", "01-01T02:00"],
])(
  "in %s around %s, a tick is when the clock first reaches or passes each of its times",
  ([timeZone, change]) => {
    const clock = new Intl.DateTimeFormat("sv", { timeZone, dateStyle: "short", timeStyle: "short" });
    const STEP = 600_000;
    const moments = Array.from({ length: 60 }, (_, n) => Date.parse(`2027-${change}Z`) + (n - 30) * STEP);
    const shown = moments.map((moment) => Date.parse(`${clock.format(moment)}Z`));

    for (const [minutes, hours] of [
      [[0, 30], [2]],
      [[0], [0, 2, 4]],
      [
        [10, 30, 50],
        [1, 2, 3],
      ],
    ]) {
      const matches = (time) => minutes.includes(time.getUTCMinutes()) && hours.includes(time.getUTCHours());
      let reached = shown[0];
      const expected = moments.filter((_, n) => {
        let passed = false;
        for (; reached < shown[n]; reached += STEP) passed ||= matches(new Date(reached + STEP));
        return passed;
      });
      const timetable = { cron: `${minutes} ${hours} * * *`, timeZone };
      const from = moments.filter((moment) => moment < expected.at(-1));
      expect(from).not.toEqual([]);
      expect(from.map((now) => nextTick(timetable, now))).toEqual(
        from.map((now) => expected.find((tick) => tick > now)),
      );
    }
  },
);

test("a frequent schedule keeps its pace through both clock changes", () => {
  const hourly = (from) => ticks("30 * * * *", "Europe/Zurich", from, 3).map((tick) => tick.slice(6));
  expect(hourly("03-28T00:00")).toEqual(["00:30", "01:30", "02:30"]);
  expect(hourly("10-31T00:00")).toEqual(["00:30", "01:30", "02:30"]);
});

test.for([
  ["0/15 * * * *", ["01-01T00:15", "01-01T00:30"]],
  ["5/20 * * * *", ["01-01T00:05", "01-01T00:25"]],
  ["0 0/5 * * * ?", ["01-01T00:05", "01-01T00:10"]],
  ["0 3/12 * * *", ["01-01T03:00", "01-01T15:00"]],
  ["0 0 12 ? * MON", ["01-04T12:00", "01-11T12:00"]],
  ["0 0 12 15 * ?", ["01-15T12:00", "02-15T12:00"]],
  ["0 0 12 L * ?", ["01-31T12:00", "02-28T12:00"]],
])("%s is read as other queues read it", ([cron, expected]) => {
  checkTimetable({ cron, timeZone: "UTC" });
  expect(ticks(cron, "UTC", "01-01T00:00", 2)).toEqual(expected);
});

test("a tick is later than the moment given, by however little", () => {
  const everySecond = { cron: "* * * * * *", timeZone: "UTC" };
  expect([999, 1000, 1001].map((ms) => nextTick(everySecond, 1.8e12 + ms) - 1.8e12)).toEqual([
    1000, 2000, 2000,
  ]);
});

test.for([
  "",
  "* * * *",
  "61 * * * *",
  "0 0 30 2 *",
  "@reboot",
  "2099-05-01T00:00:00",
  "0 0 0 1 1 * 2099",
  "*,".repeat(1e6),
  5,
])("cron %# is refused", (cron) => {
  expect(() => checkTimetable({ cron, timeZone: "UTC" })).toThrow(/^cron must be a cron expression/);
});

test.for(["", "Europe/Zürich", "Mars", null, "BST", "bst", "IST", "CST", "PST", "AST"])(
  "the time zone %j is refused",
  (timeZone) => {
    expect(() => checkTimetable({ cron: "@daily", timeZone })).toThrow(/^timeZone must be/);
  },
);

test.for(["utc", "GMT", "CET", "EST", "GB", "Japan", "US/Eastern", "Etc/GMT+5"])(
  "the time zone %j is IANA's, and is taken",
  (timeZone) => {
    expect(() => checkTimetable({ cron: "@daily", timeZone })).not.toThrow();
  },
);
