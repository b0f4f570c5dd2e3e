import { execFileSync } from "node:child_process";
import { describe, expect, test, vi } from "vitest";
import { ConformanceError, checkBackend } from "../src/index.js";
import { ArrayBackend } from "./array-backend.js";
import { BROKEN, breaking } from "./broken-backends.js";

const correct = () => new ArrayBackend();
const QUICK = { runs: 10, maxBurst: 50 };
const failureOf = (factory, options?) =>
  checkBackend(factory, options).then(expect.unreachable, (error) => error);

describe("a correct backend", () => {
  test("passes, with a report of what was covered", async () => {
    const report = await checkBackend(correct, { maxBurst: 500 });
    expect(report).toMatchObject({ seed: 1, releaseChecked: true });
    expect(report.programs).toBeGreaterThan(500);
  });

  test("passes under fake timers", async () => {
    vi.useFakeTimers();
    try {
      expect(await checkBackend(correct, QUICK)).toMatchObject({ releaseChecked: true });
    } finally {
      vi.useRealTimers();
    }
  });

  test("has its release checked in plain Node, with no test runner or flag", () => {
    const built = (name) => JSON.stringify(new URL(`../../${name}/dist/index.js`, import.meta.url));
    const script = `
      import { checkBackend } from ${built("conformance")};
      import { linkedList } from ${built("linked-list")};
      console.log((await checkBackend(linkedList, { runs: 1, maxBurst: 1 })).releaseChecked);`;
    expect(execFileSync(process.execPath, ["--input-type=module", "-e", script], { encoding: "utf8" })).toBe(
      "true\n",
    );
  });
});

describe("a broken backend is caught when it", () => {
  test.each(Object.entries(BROKEN))("%s", async (_, [report, methods]) => {
    const error = await failureOf(breaking(methods), { maxBurst: 700 });
    expect(error).toBeInstanceOf(ConformanceError);
    expect(error.message).toMatch(report);
    expect(error.counterExample.split("\n").length).toBeLessThanOrEqual(15);
  });

  test("shares storage between queues", async () => {
    const only = correct();
    const error = await failureOf(() => only);
    expect(error.message).toMatch(/queue\.push\(0, 1\);\s+other\.size;\s+The last line gave 1; expected 0/);
  });

  test("lacks a method", async () => {
    const error = await failureOf(breaking({ peek: undefined }));
    expect(error.message).toMatch(/queue\.peek\(\);\s+The last line threw TypeError/);
    expect(error.cause).toBeInstanceOf(TypeError);
  });
});

describe("a failure", () => {
  const backwards = breaking(BROKEN["returns a composition backwards"][1]);

  test("comes back the same from its seed", async () => {
    const error = await failureOf(backwards, { seed: 42 });
    expect(error.seed).toBe(42);
    expect(error.message).toContain("seed 42");
    expect((await failureOf(backwards, { seed: error.seed })).message).toBe(error.message);
  });

  test("is a program that shows the fault when it is run", async () => {
    const { counterExample } = await failureOf(backwards);
    const run = new Function("factory", counterExample.replace(/.*$/, "return $&"));
    expect(run(backwards)).toEqual(run(correct).reverse());
    expect(run(backwards)).not.toEqual(run(correct));
  });

  test("of the factory itself passes through", async () => {
    const error = new Error("no storage");
    const factory = () => {
      throw error;
    };
    await expect(checkBackend(factory)).rejects.toBe(error);
  });
});

test.each([
  [[correct()], /factory must be a function; got an object/],
  [[() => {}], /what the factory returns must be an object; got undefined/],
  [[correct, { runs: 0 }], /runs must be an integer of at least 1; got 0/],
  [[correct, { seed: 0.5 }], /seed must be/],
  [[correct, { maxBurst: Infinity }], /maxBurst must be/],
  [[correct, { numRuns: 5 }], /no option "numRuns"/],
])("bad arguments are refused by name: %#", async (args, message) => {
  await expect(checkBackend(...args)).rejects.toThrow(message);
});
