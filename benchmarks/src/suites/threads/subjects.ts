import assert from "node:assert/strict";
import { availableParallelism } from "node:os";
import { Executor } from "dispatchq";
import { type Subject, trial } from "../../harness/index.js";

interface Runner {
  all(name: string, inputs: unknown[]): Promise<unknown[]>;
  close(): Promise<void>;
}

const MODULE = new URL("./work.js", import.meta.url);

/** Each library with its own default number of threads, or with one a core. */
export type Sizing = "default" | "cores";

async function ours(method: "run" | "map", sizing: Sizing): Promise<Runner> {
  const { Threads } = await import("@dispatchq/threads");
  const executor = new Executor(sizing === "cores" ? { concurrency: availableParallelism() } : {});
  const threads = new Threads(executor, MODULE);
  const run: Runner["all"] = (name, inputs) => Promise.all(inputs.map((input) => threads.run(name, input)));
  const map: Runner["all"] = async (name, inputs) => {
    const outputs: unknown[] = [];
    for await (const output of threads.map(name, inputs)) outputs.push(output);
    return outputs;
  };
  return { all: method === "run" ? run : map, close: () => threads.close() };
}

async function piscina(sizing: Sizing): Promise<Runner> {
  const { Piscina } = await import("piscina");
  const cores = availableParallelism();
  // By default Piscina ends spare threads as soon as they are idle, and would pay to start them in every sample.
  const threads = sizing === "cores" ? { minThreads: cores, maxThreads: cores } : { idleTimeout: Infinity };
  const pool = new Piscina({ filename: MODULE.href, ...threads });
  return {
    all: (name, inputs) => Promise.all(inputs.map((input) => pool.run(input, { name }))),
    close: () => pool.destroy(),
  };
}

/** `threads.map`, `threads.run` and Piscina on the same inputs. */
export function subjects<Input>(
  work: (input: Input) => unknown,
  inputsOf: (size: number) => Input[],
  sizing: Sizing,
): Record<string, Subject> {
  const subject =
    (start: () => Promise<Runner>): Subject =>
    async (size) => {
      const inputs = inputsOf(size);
      const expected = new Map([...new Set(inputs)].map((input) => [input, work(input)]));
      const runner = await start();
      return trial({
        run: () => runner.all(work.name, inputs),
        check: (outputs) =>
          assert.deepEqual(
            outputs,
            inputs.map((input) => expected.get(input)),
          ),
        close: runner.close,
      });
    };
  return {
    "threads.map": subject(() => ours("map", sizing)),
    "threads.run": subject(() => ours("run", sizing)),
    Piscina: subject(() => piscina(sizing)),
  };
}
