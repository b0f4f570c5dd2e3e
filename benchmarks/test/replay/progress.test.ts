import { afterEach, expect, test, vi } from "vitest";
import { showProgress } from "../../src/replay/progress.js";

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

function written(backend: string, ms: number) {
  vi.useFakeTimers();
  const write = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  const stop = showProgress(backend, { order: "oldest-first" }, () => 0.25);
  vi.advanceTimersByTime(ms);
  stop();
  expect(vi.getTimerCount()).toBe(0);
  return write.mock.calls.map(([text]) => text).join("");
}

test("a short row shows no progress", () => {
  expect(written("twoLevel", 900)).not.toContain("twoLevel");
});

test("a long row shows how far it has come", () => {
  const text = written("orderedMap", 9000);
  expect(text).toContain("orderedMap, oldest-first: 25% after 9 s");
  expect(text).not.toContain("--backends");
});

test("a slow list says once why, and how to leave it out", () => {
  expect(written("linkedList", 30_000).match(/--backends/g)).toHaveLength(1);
});
