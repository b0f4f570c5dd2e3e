// What `keep` costs.
import type { Lookup, Settings, Target, Workload } from "../../harness/index.js";
import { amongKept, BARE_CLAIM, CLAIM, KEEP, LOOKUPS, REMOVAL, THROUGHPUT } from "./kept-jobs.js";
import { dispatchq } from "./on-postgres.js";
import { BOSS, LARGER_BOSSES, leadOver, OURS, subjectsOn } from "./subjects.js";
import { draining } from "./trials.js";
import { LONG, ONCE } from "./workloads.js";

const BOSSES = [BOSS, ...Object.keys(LARGER_BOSSES)];
const DRAINS = [20_000, 200_000];
const MILLION = 1_000_000;

export function keeping(url: string, settings: Settings): Workload[] {
  const { quick } = settings;
  const among = subjectsOn(url, settings, dispatchq({ keep: KEEP }));
  return [
    {
      name: "drain-kept",
      description:
        "A drain with `keep`, so that both queues keep each finished job whole. pg-boss fetches 500 at a time unless it says otherwise.",
      per: "job",
      sizeLabel: "jobs",
      timing: quick ? undefined : LONG,
      sizes: DRAINS,
      quickSizes: [500],
      subjects: among(draining({}), ...(quick ? [] : BOSSES)),
    },
    {
      name: "kept",
      description:
        "Among kept jobs of 20 names and 700 keys, with 100 in each composition: finding them, `throughput` for a full day, one claim at a time, and removing a fifth of them. One job in 100 ran, and the rest are copies of its rows.",
      sizeLabel: "kept jobs",
      figuresOnly: true,
      timing: ONCE,
      sizes: [MILLION],
      quickSizes: [10_000],
      subjects: { [OURS]: amongKept(url, quick ? 1 : 9) },
    },
  ];
}

function kept(results: Lookup, figure: string): number {
  return results.figure("kept", OURS, MILLION, figure);
}

export const KEEPING_TARGETS: Target[] = [
  {
    name: "Draining with keep, against pg-boss at its best batch size, at the worse of 20,000 and 200,000 jobs",
    atLeast: 1.5,
    value: (results) => leadOver(results, "drain-kept", BOSSES),
  },
  ...LOOKUPS.map((lookup) => ({
    name: `The time for ${lookup} among a million kept jobs`,
    atMost: 50,
    unit: "ms",
    value: (results: Lookup) => kept(results, `${lookup}, ms`),
  })),
  {
    name: "The time for a day's throughput of 20 names",
    atMost: 100,
    unit: "ms",
    value: (results) => kept(results, THROUGHPUT),
  },
  {
    name: "A claim beside a million kept jobs, against none, with a tenth allowed for noise",
    atMost: 1.1,
    value: (results) => kept(results, CLAIM) / kept(results, BARE_CLAIM),
  },
  {
    name: "Removing expired kept jobs, against the fastest drain that makes them",
    atLeast: 1,
    value: (results) =>
      Math.min(...DRAINS.map((size) => results.ns("drain-kept", OURS, size))) /
      (1000 * kept(results, REMOVAL)),
  },
];
