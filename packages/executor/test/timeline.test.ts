import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Executor, Timeline } from "../src/index.js";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const sleep = (ms) => () => new Promise((resolve) => setTimeout(resolve, ms));
const failAfter = (ms) => () => sleep(ms)().then(() => Promise.reject(new Error("failed")));

function setUp(settings = {}, options = {}) {
  const executor = new Executor({ concurrency: 1, ...settings });
  const run = (name, fn, more = {}) => void executor.run(fn, { name, ...more }).catch(() => {});
  return { executor, run, timeline: new Timeline(executor, options) };
}

const story = (timeline) =>
  timeline.rows().map(({ name, outcome, spans }) => {
    return `${name}: ${spans.map(({ state, start, end }) => `${state} ${start}-${end}`).join(", ")}, ${outcome}`;
  });

test("shows each wait, each attempt and each outcome", async () => {
  const { run, timeline } = setUp({ queueLimit: 2, overflow: "reject" });
  run("a", sleep(10));
  run("b", failAfter(5), { retry: { attempts: 2, delay: 20, jitter: 0 } });
  const controller = new AbortController();
  setTimeout(() => controller.abort(), 7);
  run("c", sleep(1), { signal: controller.signal });
  run("d", sleep(1));
  await vi.runAllTimersAsync();
  expect(story(timeline)).toEqual([
    "a: waiting 0-0, running 0-10, completed",
    "b: waiting 0-10, running 10-15, waiting 15-35, running 35-40, failed",
    "c: waiting 0-7, cancelled",
    "d: waiting 0-0, shed",
  ]);
});

test("a task that timed out is drawn until its function ends, which explains the wait behind it", async () => {
  const { run, timeline } = setUp({ concurrency: 2 });
  run("a", sleep(100), { key: 1, timeout: 10 });
  run("b", sleep(5), { key: 1 });
  await vi.runAllTimersAsync();
  expect(story(timeline)).toEqual([
    "a: waiting 0-0, running 0-100, failed",
    "b: waiting 0-100, running 100-105, completed",
  ]);
});

test("unfinished tasks reach to the present, and to no later than stop", async () => {
  const { run, timeline } = setUp();
  run("a", sleep(100));
  run("b", sleep(100));
  await vi.advanceTimersByTimeAsync(30);
  const at30 = ["a: waiting 0-0, running 0-30, unfinished", "b: waiting 0-30, unfinished"];
  expect(story(timeline)).toEqual(at30);
  timeline.stop();
  run("c", sleep(1));
  await vi.runAllTimersAsync();
  expect(story(timeline)).toEqual(at30);
});

test("tasks from before the recording begin with it", async () => {
  const { executor, run } = setUp();
  run("a", sleep(100));
  run("b", sleep(100));
  await vi.advanceTimersByTimeAsync(40);
  const late = new Timeline(executor);
  await vi.runAllTimersAsync();
  expect(story(late)).toEqual(["a: running 0-60, completed", "b: waiting 0-60, running 60-160, completed"]);
});

test("keeps the latest tasks and the latest attempts, and counts the tasks that it dropped", async () => {
  const { run, timeline } = setUp({}, { maxTasks: 3 });
  for (let i = 0; i < 99; i++) run(`${i}`, sleep(1));
  run("stubborn", failAfter(1), { retry: { attempts: 300, delay: 0 } });
  await vi.runAllTimersAsync();
  const rows = timeline.rows().map(({ name, spans }) => `${name} ${spans.length}`);
  expect([rows, timeline.dropped]).toEqual([["97 2", "98 2", "stubborn 200"], 97]);
  expect(timeline.toSVG()).toContain("the last 3 of 100 tasks");
});

test("listens to no event that would mark a rejection as handled", () => {
  const executor = new Executor();
  const on = vi.spyOn(executor, "on");
  new Timeline(executor);
  expect(on.mock.calls.map(([name]) => name).sort()).toEqual([
    "release",
    "retry",
    "settle",
    "start",
    "submit",
  ]);
});

test("names and titles stay text", async () => {
  const { run, timeline } = setUp();
  const name = `</text><b a="1">&'\0\u001b\n\ud800\uffff\u202e😀`;
  run(name, sleep(1));
  run("😀".repeat(100), sleep(1));
  await vi.runAllTimersAsync();
  const svg = timeline.toSVG({ title: name });
  const tags = new Set(Array.from(svg.matchAll(/<\/?(\w+)/g), ([, tag]) => tag));
  expect([...tags].sort()).toEqual(["g", "path", "rect", "svg", "text", "title"]);
  expect(svg).toContain("&#60;b a=&#34;1&#34;&#62;&#38;&#39;\\u0000\\u001b\\u000a\\ud800\\uffff\\u202e😀");
  expect(svg).toContain(`>${"😀".repeat(16)}…<`);
  expect(JSON.parse(timeline.toTrace()).traceEvents[1].args.name).toBe(name);
});

test("no task, or a task that takes no time, still makes a picture", async () => {
  const { executor, timeline } = setUp();
  const empty = timeline.toSVG();
  await executor.run(() => {});
  expect([empty, timeline.toSVG()]).toEqual([
    expect.stringContaining("0 tasks"),
    expect.stringContaining("1 task "),
  ]);
  expect(empty + timeline.toSVG()).not.toMatch(/NaN|Infinity|undefined/);
});

test("the trace has a named track for each task, with slices in microseconds", async () => {
  const { run, timeline } = setUp();
  run("a", sleep(2));
  run("b", sleep(3), { composition: 7 });
  await vi.runAllTimersAsync();
  const { traceEvents } = JSON.parse(timeline.toTrace());
  const { tid } = traceEvents.find(({ name, args }) => name === "thread_name" && args.name === "b");
  expect(traceEvents.filter((event) => event.tid === tid && event.ph === "X")).toMatchObject([
    { name: "waiting", ts: 0, dur: 2000 },
    { name: "running", ts: 2000, dur: 3000, cat: "io", args: { composition: 7, outcome: "completed" } },
  ]);
});

test("misuse throws by name", () => {
  expect(() => new Timeline({})).toThrow(/^executor must be an Executor/);
  expect(() => setUp({}, { maxTasks: Infinity })).toThrow(/^maxTasks must/);
  expect(() => setUp().timeline.toSVG({ width: 10 })).toThrow(/^width must/);
});
