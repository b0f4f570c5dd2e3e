import fc from "fast-check";
import { call } from "./calls.js";
import { condition, weighted } from "./values.js";
import { search } from "./walks.js";
import type { Step } from "./world.js";

/** The nth task of a burst goes to composition `first + ((n × jump) mod spread) × gap`. */
interface Pattern {
  first: number;
  jump: number;
  spread: number;
  gap: number;
}

const pattern = fc.record<Pattern>({
  first: fc.constantFrom(0, -1000, 2 ** 31 - 1000, 1_700_000_000_000, -(2 ** 52)),
  jump: fc.constantFrom(1, 7919),
  spread: fc.constantFrom(1, 7, 100, 100_003, 100_003, 100_003),
  gap: fc.constantFrom(1, 1, -1, 3, 32, -33, 1_000_003, 2 ** 32),
});

/** Leaves out the terms that change nothing, as most do once a failure has shrunk. */
function patternSource({ first, jump, spread, gap }: Pattern): string {
  if (spread === 1) return `${first}`;
  const position = `${jump === 1 ? "n" : `(n * ${jump})`} % ${spread}`;
  return `${first === 0 ? "" : `${first} + `}${gap === 1 ? position : `(${position}) * ${gap}`}`;
}

function burst(count: number, shape: Pattern): Step {
  const { first, jump, spread, gap } = shape;
  return {
    source: `for (let n = 0; n < ${count}; n++) held.push(queue.push(${patternSource(shape)}, held.length))`,
    run: ({ queue, held }) => {
      for (let n = 0; n < count; n++) held.push(queue.push(first + ((n * jump) % spread) * gap, held.length));
    },
  };
}

function shiftDownTo(size: number): Step {
  return {
    source: `Array.from({ length: queue.size - ${size} }, () => queue.shift())`,
    run: ({ queue }) => Array.from({ length: queue.size - size }, () => queue.shift()),
  };
}

/** Uses the tickets of all bursts so far, live or stale, but for every nth. */
function removeHeldBut(nth: number): Step {
  return {
    source: `held.map((ticket, n) => n % ${nth} > 0 && queue.remove(ticket))`,
    run: ({ queue, held }) => held.map((ticket, n) => n % nth > 0 && queue.remove(ticket)),
  };
}

export const removeHeld: Step = {
  source: "held.map((ticket) => queue.remove(ticket))",
  run: ({ queue, held }) => held.map((ticket) => queue.remove(ticket)),
};

/** Pushes up to `maxBurst` tasks, to make storage grow. */
export function fill(maxBurst: number): fc.Arbitrary<Step> {
  return fc.noBias(fc.tuple(fc.integer({ min: 1, max: maxBurst }), pattern)).map((args) => burst(...args));
}

/** Removes many tasks, and usually leaves a few, to make storage shrink under tickets that are still live. */
export const drain = fc.noBias(
  weighted<Step>(
    [5, fc.nat(40).map(shiftDownTo)],
    [4, fc.integer({ min: 2, max: 200 }).map(removeHeldBut)],
    [2, condition.map((matching) => search("queue", Infinity, matching))],
    [1, pattern.map(({ first }) => call("queue", "removeComposition", first))],
    [1, fc.constantFrom(call("queue", "takeMany", Infinity), call("queue", "clear"))],
  ),
);
