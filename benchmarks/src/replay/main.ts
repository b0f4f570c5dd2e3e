import { basename } from "node:path";

import { runCommand, UserError } from "../cli/user-error.js";
import { DEFAULT_BANDWIDTH, HELP, type Options, parseOptions } from "./options.js";
import { readWorkflow, SAMPLE } from "./read-workflow.js";
import { type Comparison, comparisons, replayRows } from "./rows.js";
import { SCANNED_LIST } from "./scanned-list.js";
import { createScenario, type Scenario } from "./scenario.js";
import { formatClusterRows, formatRows, formatScenario } from "./summary.js";
import type { Workflow } from "./workflow.js";

/** An overload, since a short queue is cheap to scan. In a burst, the machines would run in step and share nothing. */
const ON_MACHINES = {
  copies: 3000,
  every: 0.5,
  machines: { nodes: 8, bandwidth: DEFAULT_BANDWIDTH, special: "caption" },
};
/** The least that shows what `prefer` saves, and what the indexes do. */
const SAMPLE_COMPARISONS: Comparison[] = [false, true].map((prefer) => [
  { order: "oldest-first", prefer },
  ["twoLevel", SCANNED_LIST],
]);

async function replay(options: Options): Promise<void> {
  if (options.help) return console.log(HELP);
  const { machines, json } = options;
  const files = options.files.length > 0 ? options.files : [SAMPLE];
  const workflows: Workflow[] = [];
  for (const file of files) workflows.push(await readWorkflow(file, { withData: machines !== undefined }));
  const scenario = layOut(workflows, options);
  if (!json) console.log(formatScenario(files, workflows, options));
  const results = await replayRows(
    scenario,
    comparisons(scenario, options.backends, options.cap),
    !json || process.stderr.isTTY,
  );
  if (json) console.log(JSON.stringify({ results }));
  else console.log(machines ? formatClusterRows(results) : formatRows(results, options.cap === undefined));
}

async function replaySampleOnMachines(options: Options): Promise<void> {
  const workflows = [await readWorkflow(SAMPLE, { withData: true })];
  const scenario = layOut(workflows, options);
  console.log(`\n${formatScenario([SAMPLE], workflows, options)}`);
  console.log(formatClusterRows(await replayRows(scenario, SAMPLE_COMPARISONS, true)));
}

function layOut(workflows: Workflow[], { files, copies, engines, every, machines }: Options): Scenario {
  try {
    return createScenario(workflows, { copies, engines, machines, arrival: (copy) => copy * every });
  } catch (error) {
    if (error instanceof UserError)
      error.message = `${files.join(", ") || basename(SAMPLE)}: ${error.message}`;
    throw error;
  }
}

await runCommand("replay", async () => {
  const args = process.argv.slice(2);
  const options = parseOptions(args);
  await replay(options);
  if (args.length === 0) await replaySampleOnMachines({ ...options, ...ON_MACHINES });
});
