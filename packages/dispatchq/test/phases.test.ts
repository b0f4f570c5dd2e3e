import fc from "fast-check";
import { expect, test } from "vitest";
import { ladder, twoLevel } from "../src/index.js";

const MAX = Number.MAX_SAFE_INTEGER;
const clamp = (value) => Math.max(-MAX, Math.min(MAX, Math.floor(value)));

/** Where the nth task of a phase lies from the phase's centre. */
const shapes = [
  ({ below, width }) => below(width),
  ({ below, width }) => below(5) * width + below(40),
  ({ below }) => (below(2) ? 1 : -1) * 2 ** (below(500) / 10),
  ({ below }) => (below(30) ? below(200) : below(2) ? MAX : -MAX),
  ({ n, width }) => ((n % 2 ? 1 : -1) * width) / 1.02 ** n,
  ({ n }) => n,
  ({ below, depth }) => (below(9) ? below(depth + 1) : -below(3 * depth + 1)),
];

const phase = fc.record({
  shape: fc.constantFrom(...shapes),
  width: fc.nat(45).map((bits) => 2 ** bits),
  drift: fc.constantFrom(0, 1, -1, 613, 2 ** 30),
  depth: fc.nat(600),
  pushes: fc.nat(1500),
});

test.each(Object.entries({ twoLevel, ladder }))(
  "%s keeps order and tickets while the spread of the numbers changes",
  (_, backend) => {
    const start = fc.constantFrom(0, 1e12, -MAX, MAX - 1e7);
    const program = fc.tuple(start, fc.array(phase, { minLength: 6 }), fc.integer());
    for (let [centre, phases, seed] of fc.sample(fc.noBias(program), { seed: 1, numRuns: 60 })) {
      const below = (limit) => {
        seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
        return Math.floor((seed / 2 ** 32) * limit);
      };
      const queue = backend();
      let model = [];
      let stale = {};
      let wrong = 0;
      for (const { shape, width, drift, depth, pushes } of phases) {
        for (let n = 0; n < pushes; n++) {
          centre = clamp(centre + drift);
          const task = { composition: clamp(centre + shape({ n, width, depth, below })) };
          task.ticket = queue.push(task.composition, task);
          model.splice(model.findLastIndex((other) => other.composition <= task.composition) + 1, 0, task);
          while (model.length > depth) {
            const way = below(20);
            const chosen = below(model.length);
            if (way === 0) {
              const composition = clamp(model[chosen].composition - below(2));
              const expected = model.filter((task) => task.composition === composition);
              const removed = queue.removeComposition(composition);
              if (removed.length !== expected.length || removed.some((task, at) => task !== expected[at]))
                wrong++;
              model = model.filter((task) => task.composition !== composition);
            } else if (way < 5) {
              if (!queue.remove(model.splice(chosen, 1)[0].ticket)) wrong++;
            } else if (way === 5) {
              // What a walk reads on its way must not disturb it.
              const other = model[below(model.length)];
              const [wanted] = model.splice(chosen, 1);
              const match = (task) => {
                if (task === other && (queue.peek() === undefined || queue.remove(stale))) wrong++;
                return task === wanted;
              };
              if (queue.take(match) !== wanted) wrong++;
              stale = wanted.ticket;
            } else if (way === 6) {
              if (queue.peek() !== model[0]) wrong++;
            } else if (queue.shift() !== model.shift()) wrong++;
          }
        }
      }
      expect(wrong).toBe(0);
      expect(queue.takeMany(Infinity).map((task) => model.indexOf(task))).toEqual([...model.keys()]);
    }
  },
);
