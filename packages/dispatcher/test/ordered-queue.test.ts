import { twoLevel } from "@dispatchq/two-level";
import fc from "fast-check";
import { expect, test } from "vitest";
import { OrderedQueue } from "../src/index.js";
import { backends } from "./backends.js";
import { Model } from "./model.js";

const ORDERS = ["oldest-first", "fair", "fifo"];
const io = { lane: "io" };

const priorities = fc.constantFrom(
  [0],
  [0, -0, 1],
  Array.from({ length: 40 }, (_, n) => n / 3 - 5),
);
const compositions = fc.constantFrom(
  [7],
  [1, 2, 3],
  Array.from({ length: 50 }, (_, n) => (n - 9) * 2 ** 33),
);
const steps = fc.array(
  fc.record({
    action: fc.constantFrom("push", "push", "push", "push", "shift", "remove"),
    choices: fc.tuple(fc.nat(999), fc.nat(999)),
    lateness: fc.constantFrom(0, 0, 0, 1, 2, 30),
  }),
  { maxLength: 200, size: "max" },
);

test.each(backends)("on %s, it keeps the order of the dispatcher's model", (_, backend) => {
  const property = fc.property(
    fc.constantFrom(...ORDERS),
    priorities,
    compositions,
    steps,
    (order, levels, numbers, program) => {
      const queue = new OrderedQueue(backend, order);
      const model = new Model(order, 0);
      const tickets = [];
      for (const [now, { action, choices, lateness }] of program.entries()) {
        if (action === "push") {
          const [priority, composition] = [
            levels[choices[0] % levels.length],
            numbers[choices[1] % numbers.length],
          ];
          model.push(tickets.length, composition, { ...io, priority }, { arrival: now - lateness });
          tickets.push(queue.push(tickets.length, priority, composition, now - lateness));
        } else if (action === "shift") {
          expect([queue.peek(), queue.shift()]).toEqual([model.peek(io), model.take(io)]);
        } else if (tickets.length > 0) {
          const item = choices[0] % tickets.length;
          expect(queue.remove(tickets[item])).toBe(model.remove(({ task }) => task === item).length > 0);
        }
      }
      expect([...queue]).toEqual(model.sorted(model.entries).map(({ task }) => task));
      expect(Array.from({ length: queue.size }, () => queue.shift())).toEqual(model.close());
    },
  );
  fc.assert(property, { seed: 2, numRuns: 60 });
});

test("another queue's ticket removes nothing", () => {
  const [ours, theirs] = [new OrderedQueue(twoLevel, "fifo"), new OrderedQueue(twoLevel, "fifo")];
  ours.push("ours", 0, 0, 0);
  expect([ours.remove(theirs.push("theirs", 0, 0, 0)), ours.size, theirs.size]).toEqual([false, 1, 1]);
});

test.each([
  ["a few items make no backend", 8, 0],
  ["a priority for each item makes only a few backends", 5000, 16],
])("%s", (_, items, most) => {
  let made = 0;
  const queue = new OrderedQueue(() => ++made && twoLevel(), "oldest-first");
  for (let item = 0; item < items; item++) queue.push(item, item / 7, 0, item);
  expect([queue.shift(), made]).toEqual([items - 1, most]);
});

test.each(ORDERS)(
  "in %s order, items that are removed behind one that stays leave nothing behind",
  (order) => {
    const queue = new OrderedQueue(twoLevel, order);
    queue.push("stays", 1, 0, 0);
    gc();
    const before = process.memoryUsage().heapUsed;
    for (let item = 0; item < 100_000; item++)
      queue.remove(queue.push(item, item % 2, item % 3 && item, item));
    gc();
    expect(process.memoryUsage().heapUsed - before).toBeLessThan(1e6);
    expect([...queue]).toEqual(["stays"]);
  },
);
