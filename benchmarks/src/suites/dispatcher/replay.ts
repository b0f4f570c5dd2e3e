import assert from "node:assert/strict";
import type { BackendFactory } from "@dispatchq/core";
import { Dispatcher } from "@dispatchq/dispatcher";
import { twoLevel } from "@dispatchq/two-level";
import { type Trial, trial } from "../../harness/index.js";
import { readWorkflow, SAMPLE } from "../../replay/read-workflow.js";
import { createScenario, taskCount } from "../../replay/scenario.js";
import { type Schedule, Simulation } from "../../replay/simulation.js";

export async function replay(backend: BackendFactory, copies: number, engines: number): Promise<Trial> {
  const scenario = createScenario([await readWorkflow(SAMPLE)], { copies, engines, arrival: () => 0 });
  const run = (on: BackendFactory): Schedule =>
    new Simulation(scenario, new Dispatcher({ backend: on }), { order: "oldest-first" }).run();
  const fingerprints = new Set<number>();
  return trial({
    operations: taskCount(scenario),
    run: () => run(backend),
    check({ ends, fingerprint }) {
      assert(!ends.includes(0), "a copy never ran");
      fingerprints.add(fingerprint);
    },
    // Only now, since running a second backend would slow the code that the two share.
    close: () => assert.deepEqual([...fingerprints], [run(twoLevel).fingerprint]),
  });
}
