import { Executor } from "@dispatchq/executor";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Threads, transfer } from "../src/index.js";
import { collect, fixture, open, range, setUp, shared } from "./set-up.js";

test("in any mix of quick, slow and failing inputs, each runs once and no result is lost", async () => {
  const { executor, threads } = setUp({ concurrency: 3, queueLimit: 2 });
  const stretch = fc.oneof(fc.integer({ min: 1, max: 400 }), fc.constantFrom("slow", "flaky"));
  const options = fc.record({
    ordered: fc.boolean(),
    concurrency: fc.constantFrom(1, 2, Infinity),
    maxBatch: fc.constantFrom(3, 2048),
  });
  const property = fc.asyncProperty(
    fc.array(stretch, { maxLength: 8 }),
    options,
    async (stretches, given) => {
      const counter = shared();
      const inputs = stretches
        .flatMap((kind) => (typeof kind === "number" ? Array(kind).fill("quick") : [kind]))
        .map((kind, index) => ({ kind, index, counter, failed: kind === "flaky" ? shared() : undefined }));
      const outputs = await threads
        .map("step", inputs, { ...given, retry: { attempts: 2, delay: 0 } })
        .toArray();
      expect(given.ordered ? outputs : outputs.sort((a, b) => a - b)).toEqual(range(inputs.length));
      expect(counter[0]).toBe(inputs.length);
      await executor.idle();
    },
  );
  await fc.assert(property, { seed: 13, numRuns: 30 });
});

test("unordered results do not wait for a slow one, and a failure ends them", async () => {
  const { threads } = setUp({ concurrency: 2 });
  const gate = shared();
  const results = threads.map("act", [{ action: "meet", gate }, 1, 2], { ordered: false });
  expect([(await results.next()).value, (await results.next()).value]).toEqual([1, 2]);
  open(gate);
  expect(await results.toArray()).toHaveLength(1);
  const failed = await collect(threads.map("act", [{ action: "spin", gate }, "throw"], { ordered: false }));
  expect(failed).toMatchObject([{ code: "E_QUOTA" }]);
});

test("concurrency caps the threads of one map", async () => {
  const { threads } = setUp({ concurrency: 3 });
  await threads.map("act", Array(4).fill("slow"), { concurrency: 1 }).toArray();
  expect(threads.size).toBe(1);
});

test("idle waits for the whole map, so that a close after it cuts nothing short", async () => {
  const { executor, threads } = setUp();
  const results = threads.map("act", [...range(3000), "slow", "slow", ...range(3000)]).toArray();
  await executor.idle();
  await Promise.all([executor.close(), threads.close()]);
  expect(await results).toHaveLength(6002);
});

test.each(["executor", "threads"])(
  "after %s.close, accepted inputs are yielded and the next is refused",
  async (owner) => {
    for (const ordered of [true, false]) {
      const both = setUp();
      const results = collect(both.threads.map("echo", range(1000), { ordered }));
      const { submitted } = both.executor.stats().compute;
      await both[owner].close();
      expect(await results).toEqual([...range(submitted), expect.objectContaining({ code: "ERR_CLOSED" })]);
    }
  },
);

test("return ends a next that is waiting for a thread", async () => {
  const results = setUp().threads.map("act", ["hang"]);
  const pending = results.next();
  expect([(await results.return()).done, (await pending).done]).toEqual([true, true]);
});

test("options may be functions of the input, and a bad one fails in its turn", async () => {
  await using threads = new Threads(
    new Executor({ limits: { host: { concurrency: 1 } } }),
    fixture("work.js"),
    { maxThreads: 1 },
  );
  const seen = [];
  const uses = (input, index) => {
    seen.push([input, index]);
    return input === "c" ? { absent: "x" } : { host: input };
  };
  const outputs = await collect(threads.map("echo", ["a", "b", "c", "d"], { uses }));
  expect(outputs).toEqual([
    "a",
    "b",
    expect.objectContaining({ message: expect.stringContaining("absent") }),
  ]);
  expect(seen.flat()).toEqual(["a", 0, "b", 1, "c", 2]);
});

test("progress says which input it is from", async () => {
  const indexes = [];
  const inputs = range(300).map((n) => ({ count: n % 2 }));
  await setUp()
    .threads.map("report", inputs, { onProgress: (_, index) => indexes.push(index) })
    .toArray();
  expect(indexes.sort((a, b) => a - b)).toEqual(range(150).map((n) => 2 * n + 1));
});

test("the executor's default retry does not run a transferred input again", async () => {
  const { threads } = setUp({ retry: { attempts: 2, delay: 0 } });
  const counter = shared();
  const moved = () => transfer({ action: "throw", counter, times: 9 }, [new ArrayBuffer(1)]);
  const errors = [
    await threads.run("act", moved()).catch((error) => error),
    ...(await collect(threads.map("act", [moved()]))),
  ];
  expect([errors.map(({ code }) => code), counter[0]]).toEqual([["E_QUOTA", "E_QUOTA"], 2]);
});

test.each(["key", "path", "readKey", "readPath"])(
  "with one %s for all, each input is a task",
  async (option) => {
    const { executor, threads } = setUp();
    await threads.map("echo", range(100), { [option]: "/a" }).toArray();
    expect(executor.stats().compute.completed).toBe(100);
  },
);

const RATE = { limit: 10, interval: 3_600_000 };

test.for([
  ["on the executor", { rate: RATE }],
  ["on the lane", { compute: { rate: RATE } }],
])("a rate %s counts each input", async ([, settings]) => {
  const { executor, threads } = setUp(settings);
  const counter = shared();
  const results = threads.map("step", Array(5000).fill({ counter }));
  for (const _ of range(10)) await results.next();
  expect([counter[0], executor.stats().compute.completed]).toEqual([10, 10]);
  await results.return();
});

test("a rate that is set during a map counts each input of the batches that follow", async () => {
  const { executor, threads } = setUp({ queueLimit: 1 });
  const results = threads.map("echo", range(100_000), { maxBatch: 50 });
  for (const _ of range(1000)) await results.next();
  executor.configure({ rate: { limit: 1e6, interval: 1000 } });
  const { submitted } = executor.stats().compute;
  for (const _ of range(1000)) await results.next();
  expect(executor.stats().compute.submitted - submitted).toBeGreaterThan(700);
  await results.return();
});
