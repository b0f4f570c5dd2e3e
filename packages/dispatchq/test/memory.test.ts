import { describe, expect, test } from "vitest";
import { ladder, twoLevel } from "../src/index.js";

const scattered = (task) => Math.imul(task, 2654435761);

function liveBytes() {
  // Buffers are freed one collection after their views.
  gc();
  gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

test.each([
  [64, "dense", 1],
  [96, "sparse", 613],
])("in twoLevel, a task takes at most %i bytes on %s numbers", (bytes, _, gap) => {
  const before = liveBytes();
  const queue = twoLevel();
  // The worst moment: the list has just grown, and the last push makes an index of it all.
  for (let task = 0; task < 300_000; task++) queue.push(task * gap, task);
  queue.push(150_000 * gap, 0);
  expect((liveBytes() - before) / queue.size).toBeLessThanOrEqual(bytes);
});

test("in ladder, a task takes at most 32 bytes: as pushed, once split, and once sorted", () => {
  const before = liveBytes();
  const queue = ladder();
  const bytesEach = () => (liveBytes() - before) / queue.size;
  for (let task = 0; task < 1_000_000; task++) queue.push(scattered(task), task);
  expect(bytesEach()).toBeLessThanOrEqual(32);
  queue.shift();
  expect(bytesEach()).toBeLessThanOrEqual(32);
  queue.take(() => false);
  expect(bytesEach()).toBeLessThanOrEqual(32);
});

const departures = {
  shifted: (queue) => queue.takeMany(queue.size - 5000),
  "taken from all over": (queue) => queue.takeMany(Infinity, (task) => task % 100 !== 0),
};

describe.each(Object.entries({ twoLevel, ladder }))("%s", (_, backend) => {
  test.each(Object.entries(departures))(
    "memory goes back while a few tasks stay: the rest %s",
    (_, leave) => {
      const before = liveBytes();
      const queue = backend();
      for (let task = 0; task < 500_000; task++) queue.push(scattered(task), task);
      leave(queue);
      expect(liveBytes() - before).toBeLessThan(2e6);
      expect(queue.size).toBe(5000);
    },
  );
});

test("a twoLevel that holds one task at a time takes under 200 bytes", () => {
  const before = liveBytes();
  const queues = Array.from({ length: 50_000 }, (_, composition) => {
    const queue = twoLevel();
    queue.remove(queue.push(composition, "first"));
    queue.push(composition, "second");
    return queue;
  });
  expect((liveBytes() - before) / queues.length).toBeLessThan(200);
});
