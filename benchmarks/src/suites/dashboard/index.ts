import type { Context, Suite, Target } from "../../harness/index.js";
import { serverVersions } from "../postgres/servers.js";
import { OURS } from "../postgres/subjects.js";
import { BACKLOG } from "./backlog.js";
import { everyPage, HEAVIEST, OVERVIEW, SLOWEST_OTHER } from "./pages.js";
import { openTabs, STATEMENTS } from "./tabs.js";

const MILLION = 1_000_000;
const WATCHED_SECONDS = 14;

function onAMillion(name: string, atMost: number, unit: string, figure: string): Target {
  return { name, atMost, unit, value: (results) => results.figure("pages", OURS, MILLION, figure) };
}

const TARGETS: Target[] = [
  onAMillion("The time for the overview on a million jobs", 1500, "ms", `${OVERVIEW}, ms`),
  onAMillion("The time for the slowest other page on a million jobs", 300, "ms", SLOWEST_OTHER),
  onAMillion("The heaviest page with its files, gzipped", 100, "kB", HEAVIEST),
  {
    name: "The statements that ten open tabs cause, against one",
    atMost: 1,
    value: (results) =>
      results.figure("tabs", OURS, 10, STATEMENTS) / results.figure("tabs", OURS, 1, STATEMENTS),
  },
];

export default function suite({ postgres, quick }: Context): Suite | { notRun: string } {
  if (postgres === undefined) return { notRun: "give it a server with --postgres URL" };
  return {
    description: "`@dispatchq/dashboard` in `node:http`, asked over loopback. No browser takes part.",
    peers: ["pg"],
    versions: () => serverVersions(postgres),
    workloads: [
      {
        name: "pages",
        description: `From a request to the last byte of its page, with nothing in the dashboard's cache. A total, a composition's jobs and the limits' lines may follow in a second request. ${BACKLOG}`,
        sizeLabel: "jobs",
        figuresOnly: true,
        timing: { samples: 3, budgetMs: 400_000 },
        sizes: [10_000, MILLION],
        quickSizes: [2000],
        subjects: { [OURS]: everyPage(postgres) },
      },
      {
        name: "tabs",
        description: `The statements that reach the database while tabs show the overview for ${WATCHED_SECONDS} s.`,
        sizeLabel: "tabs",
        figuresOnly: true,
        timing: { warmupMs: 0, samples: 1, sampleMs: 0, budgetMs: 60_000 },
        sizes: [1, 10],
        quickSizes: [2],
        subjects: { [OURS]: openTabs(postgres, quick ? 500 : 1000 * WATCHED_SECONDS) },
      },
    ],
    targets: TARGETS,
  };
}
