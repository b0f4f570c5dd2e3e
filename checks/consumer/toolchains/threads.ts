import assert from "node:assert/strict";
import { resolve } from "node:path";
import { Threads } from "@dispatchq/threads";
import { Executor } from "dispatchq";

async function main(module: string): Promise<void> {
  const executor = new Executor({ concurrency: 1 });
  const threads = new Threads<typeof import("./work.ts")>(executor, resolve(module));
  const reports: unknown[] = [];
  const { length } = await threads.run("bytes", 8, { onProgress: (report) => reports.push(report) });
  // Both need the module's copy of the package to reach the thread's.
  assert.deepEqual([length, reports, await threads.run("keptLength")], [8, ["allocating"], 0]);
  await threads.close();
  console.log("ok");
}

main(process.argv[2]);
