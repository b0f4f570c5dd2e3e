import { fork } from "node:child_process";
import type { Outcome } from "./results.js";
import type { Settings, Timing } from "./suite.js";

export interface CaseRequest {
  suiteUrl: string;
  settings: Settings;
  workload: string;
  subject: string;
  size: number;
  timing: Timing;
}

export type CaseMessage = "loaded" | Outcome;

/** Runs one case in a new process, so that no subject inherits another's compiled code or garbage. */
export function isolate(request: CaseRequest): Promise<Outcome> {
  const { budgetMs } = request.timing;
  const child = fork(new URL("child.js", import.meta.url), {
    execArgv: [...process.execArgv, "--expose-gc"],
    stdio: ["ignore", 2, 2, "ipc"],
  });
  let outcome: Outcome | undefined;
  let budget: NodeJS.Timeout | undefined;

  function overBudget(): void {
    outcome ??= { status: "over budget", budgetMs };
    child.kill("SIGKILL");
  }

  child.on("message", (message: CaseMessage) => {
    if (message === "loaded") budget = setTimeout(overBudget, budgetMs);
    else outcome ??= message;
  });
  // A message, unlike an argument, keeps a database password out of the process list.
  child.send(request);
  return new Promise((resolve, reject) => {
    child.on("error", reject);
    child.on("close", (code, signal) => {
      clearTimeout(budget);
      resolve(outcome ?? { status: "failed", error: `the process ended (${signal ?? code}) with no result` });
    });
  });
}
