import assert from "node:assert/strict";
import { availableParallelism } from "node:os";
import { Executor } from "dispatchq";
import { type Subject, trial } from "../../harness/index.js";

interface Runner {
  all(name: string, inputs: Iterable<unknown>): Promise<unknown[]>;
  close(): Promise<void>;
}

interface Pool {
  run(input: unknown, options: { name: string }): Promise<unknown>;
  destroy(): Promise<void>;
}

export interface Setting {
  /** Each library with its own default number of threads, or with one a core. */
  threads: "default" | "cores";
  from: "array" | "generator";
}

const MODULE = new URL("./work.js", import.meta.url);

async function ours(method: "run" | "map", setting: Setting): Promise<Runner> {
  const { Threads } = await import("@dispatchq/threads");
  const executor = new Executor(
    setting.threads === "cores" ? { compute: { concurrency: availableParallelism() } } : {},
  );
  const threads = new Threads(executor, MODULE);
  const run: Runner["all"] = (name, inputs) =>
    Promise.all(Array.from(inputs, (input) => threads.run(name, input)));
  const map: Runner["all"] = async (name, inputs) => {
    const outputs: unknown[] = [];
    for await (const output of threads.map(name, inputs)) outputs.push(output);
    return outputs;
  };
  return { all: method === "run" ? run : map, close: () => threads.close() };
}

function peer(PeerPool: new (options: object) => Pool, setting: Setting): Runner {
  const cores = availableParallelism();
  // By default both end spare threads as soon as they are idle, and would pay to start them in every sample.
  const options =
    setting.threads === "cores"
      ? { minThreads: cores, maxThreads: cores, recordTiming: false }
      : { idleTimeout: 3_600_000 };
  const pool = new PeerPool({ filename: MODULE.href, ...options });
  return {
    all: (name, inputs) => Promise.all(Array.from(inputs, (input) => pool.run(input, { name }))),
    close: () => pool.destroy(),
  };
}

function* generate<Input>(inputs: Input[]): Generator<Input> {
  for (const input of inputs) yield input;
}

/** `threads.map`, `threads.run`, Piscina and tinypool on the same inputs. */
export function subjects<Input>(
  work: (input: Input) => unknown,
  inputsOf: (size: number) => Input[],
  setting: Setting,
): Record<string, Subject> {
  const subject =
    (start: () => Promise<Runner>): Subject =>
    async (size) => {
      const inputs = inputsOf(size);
      const expected = new Map([...new Set(inputs)].map((input) => [input, work(input)]));
      const runner = await start();
      return trial({
        run: () => runner.all(work.name, setting.from === "array" ? inputs : generate(inputs)),
        check: (outputs) =>
          assert.deepEqual(
            outputs,
            inputs.map((input) => expected.get(input)),
          ),
        close: runner.close,
      });
    };
  return {
    "threads.map": subject(() => ours("map", setting)),
    "threads.run": subject(() => ours("run", setting)),
    Piscina: subject(async () => peer((await import("piscina")).Piscina, setting)),
    tinypool: subject(async () => peer((await import("tinypool")).Tinypool, setting)),
  };
}
