import { basename } from "node:path";

import { runCommand, UserError } from "../cli/user-error.js";
import { HELP, type Options, parseOptions } from "./options.js";
import { readWorkflow, SAMPLE } from "./read-workflow.js";
import { replayRows } from "./rows.js";
import { createScenario, type Scenario } from "./scenario.js";
import { formatRows, formatScenario } from "./summary.js";
import type { Workflow } from "./workflow.js";

async function replay(options: Options): Promise<void> {
  if (options.help) return console.log(HELP);
  const files = options.files.length > 0 ? options.files : [SAMPLE];
  const workflows: Workflow[] = [];
  for (const file of files) workflows.push(await readWorkflow(file));
  const scenario = layOut(workflows, options);
  if (!options.json) console.log(formatScenario(files, workflows, options));
  const results = await replayRows(scenario, options.backends, !options.json || process.stderr.isTTY);
  console.log(options.json ? JSON.stringify({ results }) : formatRows(results));
}

function layOut(workflows: Workflow[], { files, copies, engines, every }: Options): Scenario {
  try {
    return createScenario(workflows, { copies, engines, arrival: (copy) => copy * every });
  } catch (error) {
    if (error instanceof UserError)
      error.message = `${files.join(", ") || basename(SAMPLE)}: ${error.message}`;
    throw error;
  }
}

await runCommand("replay", () => replay(parseOptions(process.argv.slice(2))));
