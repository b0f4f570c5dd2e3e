import { integerFlag, parseFlags, userPath } from "../cli/flags.js";
import { UserError } from "../cli/user-error.js";
import { Selection } from "./selection.js";
import type { Settings } from "./suite.js";

const MAX_SIZE = 10_000_000;

export const HELP = `Usage: npm run bench -- [FILTER…] [options]

A FILTER is SUITE, SUITE/WORKLOAD or SUITE/WORKLOAD/SUBJECT. Each part may list names
with commas, and * stands for any text: "backends/*/twoLevel,flatqueue".

  --list              show the suites, workloads and subjects, and run nothing
  --quick             small sizes and few samples: checks that everything works
  --size N[,N…]       run at these sizes in place of each workload's own
  --backend MODULE    also run the backend that this module exports (may be repeated)
  --trace FILE        the backends suite replays your own pushes, shifts and removals instead
  --postgres URL      the server for the postgres and dashboard suites; use a scratch database
  --redis URL         adds BullMQ and GroupMQ to the postgres suite; use a scratch server
  --traces FOLDER     the WfFormat files for the workflows suite
  --out FILE          write the results as JSON
  --compare OLD NEW   compare two result files, and run nothing
  --publish           refresh benchmarks/results/ for each suite that runs
  -h, --help          show this text

Tables go to stdout and progress to stderr. A crash or a wrong output gives exit code 1.`;

export interface Options {
  action: "help" | "list" | "compare" | "run";
  /** Filters, or the two files to compare. */
  names: string[];
  selection: Selection;
  settings: Settings;
  out?: string;
  publish: boolean;
}

export function parseOptions(args: string[]): Options {
  const { values, positionals } = parseFlags(args, {
    list: { type: "boolean" },
    quick: { type: "boolean" },
    size: { type: "string", multiple: true },
    backend: { type: "string", multiple: true },
    postgres: { type: "string" },
    redis: { type: "string" },
    trace: { type: "string" },
    traces: { type: "string" },
    out: { type: "string" },
    compare: { type: "boolean" },
    publish: { type: "boolean" },
    help: { type: "boolean", short: "h" },
  });
  const {
    quick = false,
    publish = false,
    size = [],
    backend = [],
    postgres,
    redis,
    trace,
    traces,
    out,
  } = values;
  const sizes = size.flatMap((list) => list.split(",")).map((text) => integerFlag("--size", text, MAX_SIZE));
  // A trace means nothing to the other suites.
  const filters = positionals.length === 0 && trace !== undefined ? ["backends"] : positionals;
  const selection = new Selection(filters, [...new Set(sizes)]);
  if (values.compare && positionals.length !== 2) throw new UserError("--compare takes two result files");
  if (publish && (quick || backend.length > 0 || trace !== undefined || !selection.wholeSuites)) {
    throw new UserError("--publish takes whole suites, without --quick, --size, --backend or --trace");
  }
  if (trace !== undefined && (size.length > 0 || !selection.includes("backends"))) {
    throw new UserError("--trace goes with the backends suite, and without --size");
  }
  if (postgres !== undefined && !/^postgres(ql)?:\/\//.test(postgres)) {
    throw new UserError("--postgres must be a URL that starts with postgres://");
  }
  if (redis !== undefined && !/^rediss?:\/\//.test(redis)) {
    throw new UserError("--redis must be a URL that starts with redis://");
  }
  return {
    action: values.help ? "help" : values.compare ? "compare" : values.list ? "list" : "run",
    names: positionals,
    selection,
    settings: {
      quick,
      backendModules: backend.map(userPath),
      postgres,
      redis,
      trace: trace === undefined ? undefined : userPath(trace),
      traces: traces && userPath(traces),
    },
    out: out && userPath(out),
    publish,
  };
}
