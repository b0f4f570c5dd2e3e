// The process in which one case runs.
import type { CaseMessage, CaseRequest } from "./isolate.js";
import { loadSuite } from "./load.js";
import { sample } from "./sample.js";
import type { Suite } from "./suite.js";

function send(message: CaseMessage): Promise<unknown> {
  return new Promise((resolve) => process.send?.(message, resolve));
}

process.once("message", async (request: CaseRequest) => {
  process.once("disconnect", () => process.exit(1));
  // A run whose promise can never settle then ends the process, instead of passing for a slow one.
  process.channel?.unref();
  try {
    const { workloads } = (await loadSuite(request.suiteUrl, request.settings)) as Suite;
    const [{ subjects }] = workloads.filter(({ name }) => name === request.workload);
    await send("loaded");
    await send(await sample(subjects[request.subject], request.size, request.timing));
  } catch (error) {
    await send({ status: "failed", error: error instanceof Error ? `${error.stack}` : String(error) });
  }
  process.exit(0);
});
