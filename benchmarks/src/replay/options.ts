import { describe } from "@dispatchq/core";
import { builtInBackends } from "../backends.js";
import { integerFlag, parseFlags, secondsFlag } from "../cli/flags.js";
import { formatNumber } from "../cli/format.js";
import { UserError } from "../cli/user-error.js";
import type { Machines } from "./cluster-plan.js";
import {
  MAX_COPIES,
  MAX_DATA_BYTES,
  MAX_ENGINES,
  MAX_FILE_BYTES,
  MAX_NODES,
  MAX_SECONDS,
  MAX_TASKS,
} from "./limits.js";

export const DEFAULT_COPIES = 500;
export const DEFAULT_ENGINES = 32;
/** A gigabit a second. */
export const DEFAULT_BANDWIDTH = 125e6;

export const HELP = `Usage: npm start -- [FILE…] [--copies N] [--engines N] [--every SECONDS] [--nodes N] [--json]

Replays workflows through the dispatcher in simulated time, oldest-first on each backend,
in FIFO order, and in FIFO order with a cap on the requests under way. Shows how soon
requests finish, and what each backend costs.

  FILE…             WfFormat 1.5 files; several share the engines (default: a sample)
  --copies N        copies of each file; every copy is one request (default ${DEFAULT_COPIES})
  --engines N       tasks that can run at once (default ${DEFAULT_ENGINES})
  --every SECONDS   the gap between arrivals (default 0: all arrive at once)
  --cap N           the most requests under way in capped FIFO (default: search for the best)
  --nodes N         spread the engines over N machines, and replay with and without prefer
  --bandwidth BYTES with --nodes: bytes a second between machines (default ${DEFAULT_BANDWIDTH / 1e6}e6)
  --special PREFIX  with --nodes: tasks so named need a second engine type, one on each machine
  --backends A,B    replay only these of ${Object.keys(builtInBackends).join(", ")}
  --json            print only JSON; use "npm start --silent" to quiet npm too
  -h, --help        show this text

Limits: ${formatNumber(MAX_COPIES)} copies, ${formatNumber(MAX_ENGINES)} engines, ${formatNumber(MAX_NODES)} nodes, ${formatNumber(MAX_TASKS)} tasks in all, ${MAX_FILE_BYTES / 2 ** 20} MiB a file.`;

export interface Options {
  files: string[];
  copies: number;
  engines: number;
  every: number;
  cap: number | undefined;
  machines: Machines | undefined;
  backends: string[];
  json: boolean;
  help: boolean;
}

export function parseOptions(args: string[]): Options {
  const { values, positionals } = parseFlags(args, {
    copies: { type: "string", default: `${DEFAULT_COPIES}` },
    engines: { type: "string", default: `${DEFAULT_ENGINES}` },
    every: { type: "string", default: "0" },
    cap: { type: "string" },
    nodes: { type: "string" },
    bandwidth: { type: "string" },
    special: { type: "string" },
    backends: { type: "string" },
    json: { type: "boolean", default: false },
    help: { type: "boolean", short: "h", default: false },
  });
  const engines = integerFlag("--engines", values.engines, MAX_ENGINES);
  return {
    files: positionals,
    copies: integerFlag("--copies", values.copies, MAX_COPIES),
    engines,
    every: secondsFlag("--every", values.every, MAX_SECONDS),
    cap: values.cap === undefined ? undefined : integerFlag("--cap", values.cap, MAX_COPIES),
    machines: chooseMachines(values, engines),
    backends: chooseBackends(values.backends),
    json: values.json,
    help: values.help,
  };
}

function chooseMachines(
  flags: { nodes?: string; bandwidth?: string; special?: string },
  engines: number,
): Machines | undefined {
  const { bandwidth = `${DEFAULT_BANDWIDTH}`, special } = flags;
  if (flags.nodes === undefined) {
    if (flags.bandwidth === undefined && special === undefined) return undefined;
    throw new UserError(`${special === undefined ? "--bandwidth" : "--special"} needs --nodes`);
  }
  const nodes = integerFlag("--nodes", flags.nodes, MAX_NODES);
  if (nodes > engines) {
    throw new UserError(`--nodes ${nodes} is more than --engines ${engines}; each machine needs an engine`);
  }
  if (special === "") throw new UserError('--special must be the start of a task\'s name; got ""');
  return { nodes, bandwidth: integerFlag("--bandwidth", bandwidth, MAX_DATA_BYTES), special };
}

function chooseBackends(list: string | undefined): string[] {
  const known = Object.keys(builtInBackends);
  const chosen = list?.split(",") ?? known;
  const unknown = chosen.find((name) => !known.includes(name));
  if (unknown === undefined) return [...new Set(chosen)];
  throw new UserError(`--backends must list some of ${known.join(", ")}; got ${describe(unknown)}`);
}
