import { fileURLToPath } from "node:url";
import { twoLevel } from "@dispatchq/two-level";
import { describe, expect, test } from "vitest";
import type { Context, Subject, Suite } from "../src/harness/index.js";
import backendsSuite from "../src/suites/backends/index.js";
import dispatcherSuite from "../src/suites/dispatcher/index.js";
import workflowsSuite from "../src/suites/workflows/index.js";

/** Serves the youngest composition first. */
function backwards<T>() {
  const queue = twoLevel<T>();
  const push = queue.push.bind(queue);
  return Object.assign(queue, { push: (composition: number, task: T) => push(-composition, task) });
}

const context: Context = {
  quick: true,
  backendModules: [],
  backends: { twoLevel, backwards },
  traces: fileURLToPath(new URL("../samples", import.meta.url)),
};

async function runOnce(subject: Subject, size: number) {
  const trial = await subject(size);
  await trial.prepare?.();
  const output = await trial.run();
  await trial.check(output);
  await trial.close?.();
  return trial.figures?.(output);
}

const named = ({ workloads }: Suite) => workloads.map((workload) => [workload.name, workload] as const);

describe("backends", () => {
  // The rest repeat these with other numbers.
  const distinct = /^(interleaved|sparse|timestamps|steady-(interleaved|follow-ups)|take-|remove-)/;
  const workloads = named(backendsSuite(context)).filter(([name]) => distinct.test(name));

  test.each(workloads)(
    "%s: the peers give our order, and a wrong order is caught",
    async (_, { subjects }) => {
      for (const [name, subject] of Object.entries(subjects)) {
        if (name === "backwards")
          await expect(runOnce(subject, 100)).rejects.toMatchObject({ code: "ERR_ASSERTION" });
        else if (!name.includes("backwards")) await runOnce(subject, 100);
      }
    },
  );
});

describe("dispatcher", () => {
  test.each(named(dispatcherSuite(context)))("%s passes its own check", async (_, { subjects, sizes }) => {
    await expect(runOnce(subjects["Dispatcher(twoLevel)"], sizes[0])).resolves.not.toThrow();
  });
});

test("workflows: under overload, FIFO finishes requests later", async () => {
  const [{ subjects }] = (workflowsSuite(context) as Suite).workloads;
  const [ours, fifo] = [await runOnce(subjects["oldest-first"], 120), await runOnce(subjects.fifo, 120)];
  expect(fifo?.["mean, s"]).toBeGreaterThan(1.5 * (ours?.["mean, s"] as number));
});
