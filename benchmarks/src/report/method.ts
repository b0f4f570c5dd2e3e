import type { SuiteResult } from "../harness/results.js";
import { percentile } from "../harness/statistics.js";
import { blocks, suiteLink, table, text } from "./markdown.js";
import type { Publication } from "./publication.js";

const METHOD = `- A case is one subject on one workload at one size. Each runs in a process of its own, on seeded input, and its
  output is checked after every run.
- A case warms up, then tinybench samples it. A time is the median sample, and its ± is the median absolute deviation.
  A time with no ± is a single long run. Two processes can differ by more than that, so read close ratios as level.
- Where a target rests on a single ratio, the subjects take up to three turns each, and each one's fastest stands.
- A case that gives no result within its time budget is *over budget*, as is that subject at larger sizes. Its line in
  a chart ends early, and a geometric mean leaves out a peer's such cases.
- Our argument checks and tickets are always on. In the backends suite, tasks are small integers, and a run holds too
  many for a branch predictor to learn.
- flatqueue and js-sdsl get the composition and the arrival packed into one number, the cheapest key that gives our
  order. denque and fastq do not order by composition at all.`;

const COMMANDS = `\`\`\`sh
npm run bench -- --quick                            # everything, small
npm run bench -- backends                           # one suite in full
npm run bench -- backends --backend ./mine.js       # with a backend of your own
npm run bench -- postgres --postgres postgres://localhost/scratch
npm run bench -- workflows --traces ./workflows     # a folder of WfFormat files
\`\`\``;

export function method({ suites }: Publication): string {
  const spreads = suites
    .flatMap(({ workloads }) => workloads.flatMap(({ cases }) => cases))
    .flatMap((one) => (one.status === "ok" && one.samples > 1 ? one.spread : []));
  const spread = (percent: number): string => `±${Math.round(100 * percentile(spreads, percent))}%`;
  const machines = [...new Set(suites.map(describeMachine))];
  const where = (machine: string): string => {
    const names = suites.filter((suite) => describeMachine(suite) === machine).map(({ name }) => name);
    return machines.length === 1 ? `Measured on ${machine}.` : `Measured on ${machine}: ${names.join(", ")}.`;
  };
  const rows = suites.map(({ name, date, versions }) => {
    const peers = Object.entries(versions).filter(([name]) => name !== "node");
    return [suiteLink(name), date, text(peers.map((entry) => entry.join(" ")).join(", "))];
  });
  return blocks(
    METHOD,
    machines.map(where).join(" "),
    spreads.length > 0 &&
      `Half of the sampled cases have a spread within ${spread(50)}, and nine in ten within ${spread(90)}.`,
    table([["full tables", "measured", "versions"], ...rows], 3),
    "To reproduce them, in a clone of the repository:",
    COMMANDS,
    "`benchmarks/README.md` lists the other flags, and says how to refresh these pages.",
  );
}

function describeMachine({ machine, versions }: SuiteResult): string {
  const { cpu, cores, memoryGiB, system } = machine;
  return text(`${cpu} (${cores} cores, ${memoryGiB} GiB, ${system}) with Node ${versions.node}`);
}
