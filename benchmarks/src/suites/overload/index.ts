import type { Context, Subject, Suite, Workload } from "../../harness/index.js";
import { overHttp } from "./real.js";
import { overloaded, RAMP, ramping, type Scenario } from "./simulated.js";
import { SETTINGS, SHARE } from "./traffic.js";

const AUTO = '"auto"';
const ONCE = { figuresOnly: true, sizeLabel: "load, %", per: "request" };
const HALVES: Scenario = {
  phases: [
    [16, 40],
    [8, 40],
  ],
};

const LIMITERS: Record<string, Scenario["settings"]> = {
  [AUTO]: SETTINGS,
  "a fixed 8": { ...SETTINGS, concurrency: 8 },
  "a fixed 128": { ...SETTINGS, concurrency: 128 },
  "no limiter": { concurrency: Infinity },
};

const CHANGES: Record<string, Scenario> = {
  "capacity halves": HALVES,
  "capacity triples": {
    phases: [
      [16, 40],
      [48, 40],
    ],
  },
  "queries slow down": {
    phases: [
      [16, 20],
      [16, 60],
    ],
  },
  "a compute step first": { ...HALVES, computes: true },
  "two processes": { ...HALVES, processes: 2, minutes: 10 },
  "four processes": { ...HALVES, processes: 4, minutes: 10 },
  "four processes, half a minute each way, queries of 80 ms": {
    phases: [
      [16, 80],
      [8, 80],
    ],
    processes: 4,
    minutes: 1,
  },
  "four processes, half a minute each way, a database of 8": {
    phases: [
      [8, 50],
      [4, 50],
    ],
    processes: 4,
    minutes: 1,
  },
};

const HARDER: Record<string, Scenario> = {
  "four processes whose clocks differ": { ...HALVES, processes: 4, minutes: 10, skew: 61_100 },
  "one query in ten is slow": {
    phases: [
      [16, 20],
      [8, 20],
    ],
    spread: (fraction) => (fraction < 0.1 ? 5.5 : 0.5),
  },
  "the database refuses": { ...HALVES, refuses: true },
};

function subjects(scenarios: [string, Scenario][], isQuick: boolean): Record<string, Subject> {
  const shortened = isQuick ? { minutes: 0.4 } : {};
  return Object.fromEntries(
    scenarios.map(([name, scenario]) => [
      name,
      (load: number) => overloaded({ ...scenario, ...shortened }, load),
    ]),
  );
}

export default function suite({ postgres, quick }: Context): Suite {
  const real: Workload[] =
    postgres === undefined
      ? []
      : [
          {
            ...ONCE,
            name: "real",
            description:
              "In real time, over HTTP, on 16 connections to PostgreSQL with queries of 50 ms. After 20 s, half of them are taken away.",
            sizes: [200],
            quickSizes: [],
            subjects: { [AUTO]: (load) => overHttp(postgres, load) },
          },
        ];
  return {
    description:
      "A service whose requests make four queries in turn, and must be answered within a second. Each limiter has a " +
      "waitTimeout of 300 ms. The clock is simulated, but for the case on PostgreSQL. A figure is for the worse half of a run, " +
      "less its first ten seconds, and the load is a share of the first half's capacity.",
    peers: [],
    timing: { warmupMs: 0, sampleMs: 0, samples: 1, budgetMs: 120_000 },
    workloads: [
      {
        ...ONCE,
        name: "limiters",
        description: "The database serves 32 queries of 40 ms at once. After half a minute it serves 16.",
        sizes: [20, 35, 50, 70, 100, 150, 200],
        quickSizes: [70],
        subjects: subjects(
          Object.entries(LIMITERS).map(([name, settings]) => [
            name,
            {
              phases: [
                [32, 40],
                [16, 40],
              ],
              minutes: 1,
              settings,
            },
          ]),
          quick,
        ),
      },
      {
        ...ONCE,
        name: "changes",
        description:
          'With "auto", on a database that serves 16 queries at once and changes halfway: for two minutes, or ten with several processes, unless a row says otherwise.',
        sizes: [70, 200, 400],
        quickSizes: [],
        subjects: subjects(Object.entries(CHANGES), quick),
      },
      {
        ...ONCE,
        name: "harder",
        description:
          "The same, as capacity halves, where run times tell less. A refused query fails its request.",
        sizes: [70, 200, 400],
        quickSizes: [],
        subjects: subjects(Object.entries(HARDER), quick),
      },
      {
        name: "no limit",
        description: "A burst of 20 ms tasks, on a backend that serves any number at once.",
        figuresOnly: true,
        sizes: [10_000],
        quickSizes: [10_000],
        subjects: { [AUTO]: ramping },
      },
      ...real,
    ],
    targets: [
      ...[
        ["changes", "through every change, at worst"],
        ["real", "over HTTP and PostgreSQL"],
      ].map(([workload, how]): Suite["targets"][number] => ({
        name: `Requests that "auto" answers in time, of the most possible, ${how}`,
        atLeast: 90,
        unit: "%",
        value: (results) => Math.min(...results.figures(workload, SHARE)),
      })),
      {
        name: 'Time for "auto" to reach 200 on a backend with no limit',
        atMost: 2000,
        unit: "ms",
        value: (results) => results.figure("no limit", AUTO, 10_000, RAMP),
      },
    ],
  };
}
