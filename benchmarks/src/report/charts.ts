import { BYTES } from "../suites/backends/memory.js";
import { behindDispatcher } from "../suites/backends/queues.js";
import { BURST, ON_MACHINES, TAKES } from "../suites/workflows/index.js";
import { MEAN, MOVED, P99 } from "../suites/workflows/trials.js";
import type { Chart, Panel } from "./draw.js";
import type { Publication } from "./publication.js";

const QUEUES = ["twoLevel", "orderedMap", "linkedList", "flatqueue", "js-sdsl", "denque"];
const DISPATCHERS = QUEUES.slice(0, 3).map(behindDispatcher);

type Sketch = Omit<Panel, "workload"> & { suite: string; workload: string };

/** `alt` says what the chart shows. A panel is drawn once its suite is published. */
export const SKETCHES: Record<string, { alt: string; columns: number; panels: Sketch[] }> = {
  depth: {
    alt: "The time of a push and a shift against depth, for each backend and peer",
    columns: 2,
    panels: [
      ["Compositions in order", "in-order"],
      ["Compositions interleaved", "interleaved"],
      ["One task a composition, shuffled", "one-each"],
      ["Sparse composition numbers", "sparse"],
    ].map(([title, workload]) => ({ title, suite: "backends", workload, subjects: QUEUES })),
  },
  skipping: {
    alt: "The time of a take against the tasks that it skips, indexed and scanning",
    columns: 2,
    panels: [
      { title: "By engine type: indexed", suite: "dispatcher", workload: "skip-engine" },
      {
        title: "By a predicate: scanning",
        suite: "dispatcher",
        workload: "skip-scan",
        subjects: DISPATCHERS,
      },
    ],
  },
  middle: {
    alt: "The time of a take from the middle, and of cancelling by ticket, against depth",
    columns: 2,
    panels: [
      { title: "Taking from the middle", suite: "backends", workload: "take-middle", subjects: QUEUES },
      {
        title: "Cancelling 90% by ticket",
        suite: "backends",
        workload: "remove-ticket",
        subjects: QUEUES.slice(0, -1),
      },
    ],
  },
  memory: {
    alt: "Bytes for each queued task, for each backend and peer",
    columns: 2,
    panels: [
      {
        title: "Dense numbers",
        suite: "backends",
        workload: "memory-dense",
        figure: BYTES,
        subjects: QUEUES,
        bars: true,
      },
      {
        title: "Sparse numbers",
        suite: "backends",
        workload: "memory-sparse",
        figure: BYTES,
        subjects: QUEUES,
        bars: true,
      },
    ],
  },
  executor: {
    alt: "The executor's time for each task, beside p-queue, p-limit and fastq",
    columns: 2,
    panels: [
      { title: "run, with no options", suite: "executor", workload: "run" },
      { title: "run, with compositions mixed", suite: "executor", workload: "run-mixed" },
      { title: "map", suite: "executor", workload: "map" },
      { title: "Tasks on 700 keys", suite: "ordering", workload: "700 keys" },
    ],
  },
  threads: {
    alt: "The time for each input on worker threads, beside Piscina",
    columns: 2,
    panels: [
      { title: "Tiny inputs on threads", suite: "threads", workload: "tiny", bars: true },
      { title: "Small objects on threads", suite: "threads", workload: "objects", bars: true },
    ],
  },
  postgres: {
    alt: "The time for each job in PostgreSQL, beside graphile-worker and pg-boss",
    columns: 1,
    panels: [
      ["Draining", "drain"],
      ["Draining 700 keys", "keys"],
      ["One hot key", "hot-key"],
      ["Adding in bulk", "add-many"],
    ].map(([title, workload]) => ({ title, suite: "postgres", workload, bars: true })),
  },
  contention: {
    alt: "Throughput and waiting time against the writers on one key, for each remedy",
    columns: 2,
    panels: [
      {
        title: "Throughput: higher is better",
        suite: "ordering",
        workload: "merges on one key",
        figure: "updates a second",
      },
      {
        title: "Waiting: lower is better",
        suite: "ordering",
        workload: "merges on one key",
        figure: "p95 wait, ms",
      },
    ],
  },
};

/** Charts with a column for each workflow, and a row for each of `rows`. `suffix` picks the workflow's workload. */
const BY_WORKFLOW: Record<string, { alt: string; suffix: string; rows: Partial<Panel>[] }> = {
  requests: {
    alt: "The time that requests take against load, oldest-first and FIFO, on real workflows",
    suffix: "",
    rows: [MEAN, P99].map((figure) => ({ figure, linear: true })),
  },
  locality: {
    alt: "The bytes moved and the time taken for a request against machines, with and without prefer",
    suffix: ON_MACHINES,
    rows: [MOVED, MEAN].map((figure) => ({ figure, linear: true })),
  },
  takes: {
    alt: "The time for each task against the copies in a burst, with indexed takes and with a scanned list",
    suffix: TAKES,
    rows: [{}],
  },
};

/** The workflows' names are whatever files were published. */
export function workflowNames(publication: Publication): string[] {
  const names = publication.suite("workflows")?.workloads.map(({ name }) => name) ?? [];
  return names.filter((name) => names.includes(name + BURST));
}

/** WfInstances names a file by its application, then by the details of the run. */
export function application(workflow: string): string {
  return workflow.split("-")[0];
}

/** Every chart that has results, by the name of its file. */
export function charts(publication: Publication): Map<string, Chart & { alt: string }> {
  const all = Object.entries(SKETCHES).map(([name, sketch]) => {
    const panels = sketch.panels
      .filter(({ suite }) => publication.suite(suite))
      .map((panel): Panel => ({ ...panel, workload: publication.workload(panel.suite, panel.workload) }));
    return [name, { ...sketch, panels }] as const;
  });
  const names = workflowNames(publication);
  for (const [chart, { alt, suffix, rows }] of Object.entries(BY_WORKFLOW)) {
    const panels = rows.flatMap((row) =>
      names.map((name) => ({
        ...row,
        title: application(name),
        workload: publication.workload("workflows", name + suffix),
      })),
    );
    all.push([chart, { alt, columns: Math.min(3, names.length), panels }]);
  }
  return new Map(all.filter(([, chart]) => chart.panels.length > 0));
}
