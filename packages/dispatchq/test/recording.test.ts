import { checkBackend } from "@dispatchq/conformance";
import { expect, test, vi } from "vitest";
import { Dispatcher, ladder, recording, twoLevel } from "../src/index.js";

function recorded(backend) {
  const lines = [];
  return { create: recording(backend, (line) => lines.push(line)), trace: () => lines.join("").split("\n") };
}

test("a recording backend keeps the Backend contract", async () => {
  await expect(checkBackend(recording(ladder, () => {}))).resolves.toMatchObject({ releaseChecked: true });
});

test("every way out is a shift or the removal of a numbered push, and queues take turns", () => {
  const { create, trace } = recorded(twoLevel);
  const [first, second] = [create(), create()];
  const ticket = first.push(5, "a");
  for (const task of "bcde") second.push(-7, task);
  second.take((task) => task === "c");
  second.peek();
  second.takeMany(1);
  first.remove(ticket);
  first.remove(ticket);
  second.removeComposition(-7);
  expect(trace().join()).toBe(
    "push 5,queue 2,push -7,push -7,push -7,push -7,remove 3,peek,shift,queue 1,remove 1,queue 2,remove 4,remove 5,",
  );
});

test("a refused push is neither recorded nor counted", () => {
  const { create, trace } = recorded(twoLevel);
  const queue = create();
  expect(() => queue.push(1.5, "a")).toThrow(RangeError);
  queue.remove(queue.push(1, "b"));
  expect(trace()).toEqual(["push 1", "remove 1", ""]);
});

test("an error from write is reported apart, and loses no task", () => {
  const later = vi.spyOn(globalThis, "queueMicrotask").mockImplementation(() => {});
  const queue = recording(twoLevel, () => {
    throw new Error("disk full");
  })();
  queue.push(1, "a");
  const taken = queue.take(() => true);
  const [[report]] = later.mock.calls;
  later.mockRestore();
  expect(taken).toBe("a");
  expect(report).toThrow("disk full");
});

test("it records what a dispatcher asks of its backend", () => {
  const { create, trace } = recorded(ladder);
  const dispatcher = new Dispatcher({ backend: create });
  for (let task = 0; task < 50; task++) dispatcher.push(task, { lane: "io", composition: 50 - task });
  expect(dispatcher.take({ lane: "io" })).toBe(49);
  expect(trace()).toContain("push 20");
  expect(trace()).toContain("shift");
});
