// The umbrella's main paths. Nothing here may need Node: browsers, Bun and Deno run it too.
import {
  type BackendFactory,
  DispatchError,
  Dispatcher,
  Executor,
  ladder,
  linkedList,
  orderedMap,
  Sequencer,
  twoLevel,
  Updater,
} from "dispatchq";
import { expectEqual } from "./expect.mjs";

function queueing(backend: BackendFactory): void {
  const queue = backend<string>();
  queue.push(2, "young");
  const ticket = queue.push(1, "removed");
  queue.push(1, "old");
  queue.remove(ticket);
  expectEqual("backend", [...queue], ["old", "young"]);
}

async function dispatching(backend: BackendFactory): Promise<void> {
  const dispatcher = new Dispatcher<string>({ backend });
  const waiting = dispatcher.next({ lane: "compute", engine: "kvm" });
  dispatcher.push("skipped", { lane: "compute", engines: ["process"] });
  dispatcher.push("suitable", { lane: "compute", engines: ["kvm"] });
  expectEqual("dispatcher", [await waiting, dispatcher.close()], ["suitable", ["skipped"]]);
}

async function executing(backend: BackendFactory): Promise<void> {
  const executor = new Executor({ concurrency: 1, backend });
  const order: number[] = [];
  executor.pause();
  const tasks = [3, 1, 2].map((composition) => executor.run(() => order.push(composition), { composition }));
  executor.resume();
  await Promise.all(tasks);
  expectEqual("executor", order, [1, 2, 3]);

  const nested: number = await executor.compose((request) => request.run((task) => task.run(() => 7)));
  expectEqual("compose", nested, 7);
  await executor.close();
}

/** Timers, signals, the count of cores and yielding to the event loop are where runtimes differ. */
async function usingTheRuntime(): Promise<void> {
  const executor = new Executor();
  expectEqual("default concurrency", executor.stats().io.concurrency >= 4, true);

  const untilAborted = ({ signal }: { signal: AbortSignal }): Promise<unknown> =>
    new Promise((resolve) => signal.addEventListener("abort", resolve));
  const error = await executor.run(untilAborted, { timeout: 1 }).catch((reason: unknown) => reason);
  expectEqual("timeout", error instanceof DispatchError && error.code, "ERR_TIMEOUT");

  let attempts = 0;
  const flaky = async (): Promise<number> => (++attempts < 3 ? Promise.reject(new Error("again")) : attempts);
  expectEqual("retry", await executor.run(flaky, { key: "k", retry: { attempts: 3, delay: 1 } }), 3);

  const doubled: number[] = [];
  for await (const value of executor.map([1, 2, 3], (n) => n * 2)) doubled.push(value);
  expectEqual("map", doubled, [2, 4, 6]);

  // This ends only if the executor lets timers in.
  let fired = false;
  setTimeout(() => {
    fired = true;
  }, 10);
  const resubmit = (): void => void (fired || executor.run(resubmit));
  resubmit();
  await executor.idle();
  expectEqual("timer", fired, true);
  await executor.close();
}

async function ordering(): Promise<void> {
  const order: number[] = [];
  const sequencer: Sequencer = new Sequencer({ gapTimeout: 1, onGap: () => sequencer.skip(2) });
  await Promise.all([3, 1].map((id) => sequencer.run(id, () => order.push(id))));
  expectEqual("sequencer", order, [1, 3]);

  let stored = 0;
  const updater = new Updater<number>({
    read: async () => ({ value: stored, version: stored }),
    write: async (_key, value) => {
      stored = value;
      return true;
    },
  });
  expectEqual("updater", await Promise.all([1, 2].map((n) => updater.update("k", (sum) => sum + n))), [1, 3]);
}

export async function runMainPaths(): Promise<void> {
  for (const backend of [ladder, linkedList, orderedMap, twoLevel]) {
    queueing(backend);
    await dispatching(backend);
    await executing(backend);
  }
  await usingTheRuntime();
  await ordering();
}
