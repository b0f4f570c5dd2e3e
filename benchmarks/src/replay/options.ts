import { describe } from "@dispatchq/core";
import { builtInBackends } from "../backends.js";
import { integerFlag, parseFlags, secondsFlag } from "../cli/flags.js";
import { formatNumber } from "../cli/format.js";
import { UserError } from "../cli/user-error.js";
import { MAX_COPIES, MAX_ENGINES, MAX_FILE_BYTES, MAX_SECONDS, MAX_TASKS } from "./limits.js";

export const DEFAULT_COPIES = 500;
export const DEFAULT_ENGINES = 32;

export const HELP = `Usage: npm start -- [FILE…] [--copies N] [--engines N] [--every SECONDS] [--json]

Replays workflows through the dispatcher in simulated time, oldest-first on each backend
and once in FIFO order. Shows how soon requests finish, and what each backend costs.

  FILE…             WfFormat 1.5 files; several share the engines (default: a sample)
  --copies N        copies of each file; every copy is one request (default ${DEFAULT_COPIES})
  --engines N       tasks that can run at once (default ${DEFAULT_ENGINES})
  --every SECONDS   the gap between arrivals (default 0: all arrive at once)
  --backends A,B    replay only these of ${Object.keys(builtInBackends).join(", ")}
  --json            print only JSON; use "npm start --silent" to quiet npm too
  -h, --help        show this text

Limits: ${formatNumber(MAX_COPIES)} copies, ${formatNumber(MAX_ENGINES)} engines, ${formatNumber(MAX_TASKS)} tasks in all, ${MAX_FILE_BYTES / 2 ** 20} MiB a file.`;

export interface Options {
  files: string[];
  copies: number;
  engines: number;
  every: number;
  backends: string[];
  json: boolean;
  help: boolean;
}

export function parseOptions(args: string[]): Options {
  const { values, positionals } = parseFlags(args, {
    copies: { type: "string", default: `${DEFAULT_COPIES}` },
    engines: { type: "string", default: `${DEFAULT_ENGINES}` },
    every: { type: "string", default: "0" },
    backends: { type: "string" },
    json: { type: "boolean", default: false },
    help: { type: "boolean", short: "h", default: false },
  });
  return {
    files: positionals,
    copies: integerFlag("--copies", values.copies, MAX_COPIES),
    engines: integerFlag("--engines", values.engines, MAX_ENGINES),
    every: secondsFlag("--every", values.every, MAX_SECONDS),
    backends: chooseBackends(values.backends),
    json: values.json,
    help: values.help,
  };
}

function chooseBackends(list: string | undefined): string[] {
  const known = Object.keys(builtInBackends);
  const chosen = list?.split(",") ?? known;
  const unknown = chosen.find((name) => !known.includes(name));
  if (unknown === undefined) return [...new Set(chosen)];
  throw new UserError(`--backends must list some of ${known.join(", ")}; got ${describe(unknown)}`);
}
