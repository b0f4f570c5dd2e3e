import { builtInBackends } from "../backends.js";
import { BYTES } from "../suites/backends/memory.js";
import { behindDispatcher } from "../suites/backends/queues.js";
import { SHARE } from "../suites/overload/traffic.js";
import { BURST, ON_MACHINES, TAKES } from "../suites/workflows/index.js";
import { MEAN, MOVED, P99 } from "../suites/workflows/trials.js";
import type { Chart, Panel } from "./draw.js";
import type { Publication } from "./publication.js";
import { CONTENDERS, SHAPES } from "./which-backend.js";

const BACKENDS = Object.keys(builtInBackends);
const QUEUES = [...BACKENDS, "flatqueue", "js-sdsl", "denque"];
const DISPATCHERS = BACKENDS.map(behindDispatcher);

/** A chart of one suite, with its workloads by name. `alt` says what it shows. */
interface Sketch {
  suite: string;
  alt: string;
  columns: number;
  panels: (Omit<Panel, "workload"> & { workload: string })[];
}

export const SKETCHES: Record<string, Sketch> = {
  which: {
    suite: "backends",
    alt: "The time for a task against depth, for twoLevel, ladder and flatqueue, by shape of numbers and share of cancels",
    columns: 3,
    panels: SHAPES.map(([title, workload]) => ({
      title,
      workload,
      subjects: [...CONTENDERS, "flatqueue"],
      fitted: true,
    })),
  },
  depth: {
    suite: "backends",
    alt: "The time of a push and a shift against depth, for each backend and peer",
    columns: 2,
    panels: [
      ["Compositions in order", "in-order"],
      ["Compositions interleaved", "interleaved"],
      ["One task a composition, shuffled", "one-each"],
      ["Sparse composition numbers", "sparse"],
    ].map(([title, workload]) => ({ title, workload, subjects: QUEUES })),
  },
  skipping: {
    suite: "dispatcher",
    alt: "The time of a take against the tasks that it skips, indexed and scanning",
    columns: 2,
    panels: [
      { title: "By engine type: indexed", workload: "skip-engine" },
      { title: "By a predicate: scanning", workload: "skip-scan", subjects: DISPATCHERS },
    ],
  },
  middle: {
    suite: "backends",
    alt: "The time of a take from the middle, and of cancelling by ticket, against depth",
    columns: 2,
    panels: [
      { title: "Taking from the middle", workload: "take-middle", subjects: QUEUES },
      { title: "Cancelling 90% by ticket", workload: "remove-ticket", subjects: QUEUES.slice(0, -1) },
    ],
  },
  memory: {
    suite: "backends",
    alt: "Bytes for each queued task, for each backend and peer",
    columns: 2,
    panels: [
      { title: "Dense numbers", workload: "memory-dense", figure: BYTES, subjects: QUEUES, bars: true },
      { title: "Sparse numbers", workload: "memory-sparse", figure: BYTES, subjects: QUEUES, bars: true },
    ],
  },
  executor: {
    suite: "executor",
    alt: "The executor's time for each task, beside other limiters",
    columns: 2,
    panels: [
      { title: "run, with no options", workload: "run" },
      { title: "run, with compositions mixed", workload: "run-mixed" },
      { title: "map", workload: "map" },
      { title: "run, with a name and a listener", workload: "monitored" },
    ],
  },
  overload: {
    suite: "overload",
    alt: 'The requests that are answered in time against load, with "auto", two fixed limits and no limiter',
    columns: 1,
    panels: [
      {
        title: "A service whose database loses half its capacity",
        workload: "limiters",
        figure: SHARE,
        linear: true,
      },
    ],
  },
  threads: {
    suite: "threads",
    alt: "The time for each input on worker threads, beside Piscina and tinypool",
    columns: 2,
    panels: [
      { title: "Tiny inputs on threads", workload: "tiny", bars: true },
      { title: "Small objects on threads", workload: "objects", bars: true },
    ],
  },
  postgres: {
    suite: "postgres",
    alt: "The time for each job in PostgreSQL, beside other job queues",
    columns: 1,
    panels: [
      ["Draining", "drain"],
      ["Draining 700 keys", "keys"],
      ["One hot key", "hot-key"],
      ["Adding in bulk", "add-many"],
    ].map(([title, workload]) => ({ title, workload, bars: true })),
  },
  contention: {
    suite: "ordering",
    alt: "Throughput and waiting time against the writers on one key, for each remedy",
    columns: 2,
    panels: [
      { title: "Throughput: higher is better", workload: "merges on one key", figure: "updates a second" },
      { title: "Waiting: lower is better", workload: "merges on one key", figure: "p95 wait, ms" },
    ],
  },
};

/** Charts with a column for each workflow, and a row for each of `rows`. `suffix` picks the workflow's workload. */
const BY_WORKFLOW: Record<string, { alt: string; suffix: string; rows: Partial<Panel>[] }> = {
  requests: {
    alt: "The time that requests take against load, oldest-first, FIFO and FIFO at its best cap, on real workflows",
    suffix: "",
    rows: [MEAN, P99].map((figure) => ({ figure, linear: true, dashed: "capped-fifo" })),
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

/** A suite's charts, by the names of their files. */
export function charts(publication: Publication, suite: string): [string, Chart & { alt: string }][] {
  return Object.entries({ ...SKETCHES, ...workflowSketches(workflowNames(publication)) })
    .filter(([, sketch]) => sketch.suite === suite)
    .map(([name, sketch]) => {
      const panels = sketch.panels.flatMap((panel) => {
        const workload = publication.workload(suite, panel.workload);
        return workload === undefined ? [] : { ...panel, workload };
      });
      return [name, { ...sketch, panels }];
    });
}

function workflowSketches(names: string[]): Record<string, Sketch> {
  const sketches = Object.entries(BY_WORKFLOW).map(([chart, { alt, suffix, rows }]) => {
    const panels = rows.flatMap((row) =>
      names.map((name) => ({ ...row, title: application(name), workload: name + suffix })),
    );
    return [chart, { suite: "workflows", alt, columns: Math.min(3, names.length), panels }];
  });
  return Object.fromEntries(sketches);
}
