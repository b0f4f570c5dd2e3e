import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Executor, Timeline } from "dispatchq";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { indexAll } from "../src/sensenet/trial.js";

afterEach(() => void vi.useRealTimers());

async function runTrial(concurrency) {
  vi.useFakeTimers();
  const executor = new Executor({ concurrency });
  const timeline = new Timeline(executor);
  const began = performance.now();
  const dependencies = indexAll(executor);
  await vi.runAllTimersAsync();
  return { timeline, dependencies: await dependencies, elapsed: performance.now() - began };
}

test("each activity waits for the activities that sensenet's did, and for no longer than they run", async () => {
  const { timeline, dependencies } = await runTrial(8);
  const id = (name) => name.split(" ")[0];
  const waits = timeline.rows().map(({ spans }) => spans[0].end);
  expect(
    dependencies.map(({ name, waitsFor }, i) => [id(name), waits[i], ...waitsFor.map(id)].join(" ")),
  ).toEqual([
    "A1 0",
    "A2 2016 A1",
    "A3 3032 A1 A2",
    "A4 5048 A1 A2 A3",
    "A5 0",
    "A6 0",
    "A7 0",
    "A8 0",
    "A9 0",
    "A10 516 A5 A6 A7 A8 A9",
    "A11 1532 A5 A6 A7 A8 A9 A10",
  ]);
});

test("the trial takes 6.1 s, against 11.7 s in series", async () => {
  expect([(await runTrial(8)).elapsed, (await runTrial(1)).elapsed]).toEqual([6064, 11_676]);
});

test("the docs show this trial's timeline", async () => {
  const svg = (await runTrial(8)).timeline.toSVG({ title: "sensenet's indexing trial" });
  await expect(svg).toMatchFileSnapshot("../../docs/guide/sensenet-timeline.svg");
});

test("the program prints the dependencies, and writes both timelines", () => {
  const cwd = mkdtempSync(join(tmpdir(), "sensenet-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const main = fileURLToPath(new URL("../dist/sensenet/main.js", import.meta.url));
  const flags = ["--speed", "50", "--svg", "t.svg", "--trace", "t.json"];
  const output = execFileSync(process.execPath, [main, ...flags], { cwd, encoding: "utf8" });
  expect(output).toMatch(/^A4 \/r\/a +waited +\d+ ms for A1, A2, A3$/m);
  expect(readFileSync(join(cwd, "t.svg"), "utf8")).toContain("11 tasks");
  const { traceEvents } = JSON.parse(readFileSync(join(cwd, "t.json"), "utf8"));
  expect(traceEvents.filter(({ name }) => name === "running")).toHaveLength(11);
});
