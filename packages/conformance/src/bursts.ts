import fc from "fast-check";
import { call } from "./calls.js";
import { condition, weighted } from "./values.js";
import { search } from "./walks.js";
import type { Step } from "./world.js";

/** The composition of a burst's nth task, with its source as an expression in `n`. */
interface Pattern {
  readonly source: string;
  at(n: number): number;
}

const start = fc.constantFrom(0, -1000, 2 ** 31 - 1000, 1_700_000_000_000, -(2 ** 52));

/** Evenly spaced numbers, in order or shuffled. The source leaves out terms that change nothing. */
function even(jump: number, spread: number, gap: number): Pattern {
  const position = `${jump === 1 ? "n" : `(n * ${jump})`} % ${spread}`;
  return {
    source: spread === 1 ? "0" : gap === 1 ? position : `(${position}) * ${gap}`,
    at: (n) => ((n * jump) % spread) * gap,
  };
}

/** Numbers that no one bucket width suits, or that keep outgrowing whatever range was fitted to them. */
const UNEVEN: Record<string, Pattern> = {
  clustered: {
    source: "(n % 7) * 2 ** 40 + ((n * 7919) % 503)",
    at: (n) => (n % 7) * 2 ** 40 + ((n * 7919) % 503),
  },
  "one far outlier": {
    source: "(n === 0 ? 2 ** 52 : (n * 7919) % 5003)",
    at: (n) => (n === 0 ? 2 ** 52 : (n * 7919) % 5003),
  },
  "late timestamps": {
    source: "50 * n - ((n * 7919) % 2003)",
    at: (n) => 50 * n - ((n * 7919) % 2003),
  },
  "every scale": {
    source: "2 ** ((n * 31) % 52) + (n % 97)",
    at: (n) => 2 ** ((n * 31) % 52) + (n % 97),
  },
  widening: {
    source: "((n % 5) - 2) * 2 ** ((n >> 4) % 50) + (n % 3)",
    at: (n) => ((n % 5) - 2) * 2 ** ((n >> 4) % 50) + (n % 3),
  },
};

const evenPattern = fc
  .tuple(
    fc.constantFrom(1, 7919),
    fc.constantFrom(1, 7, 100, 100_003, 100_003, 100_003),
    fc.constantFrom(1, 1, -1, 3, 32, -33, 1_000_003, 2 ** 32),
  )
  .map((args) => even(...args));

const pattern = weighted([2, evenPattern], [1, fc.constantFrom(...Object.values(UNEVEN))]);

/** With `steady`, every other push is followed by a shift, so the front moves while the queue grows. */
function burst(count: number, first: number, { source, at }: Pattern, steady: boolean): Step {
  const push = `held.push(queue.push(${first === 0 ? source : `${first} + ${source}`}, held.length))`;
  return {
    source: steady
      ? `Array.from({ length: ${count} }, (_, n) => (${push}, n % 2 === 1 && queue.shift()))`
      : `for (let n = 0; n < ${count}; n++) ${push}`,
    run: ({ queue, held }) => {
      const shifted = Array.from({ length: count }, (_, n) => {
        held.push(queue.push(first + at(n), held.length));
        return steady && n % 2 === 1 && queue.shift();
      });
      return steady ? shifted : undefined;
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
  const count = fc.integer({ min: 1, max: maxBurst });
  const steady = fc.constantFrom(false, false, true);
  return fc.noBias(fc.tuple(count, start, pattern, steady)).map((args) => burst(...args));
}

/** Removes many tasks, and usually leaves a few, to make storage shrink under tickets that are still live. */
export const drain = fc.noBias(
  weighted<Step>(
    [5, fc.nat(40).map(shiftDownTo)],
    [4, fc.integer({ min: 2, max: 200 }).map(removeHeldBut)],
    [2, condition.map((matching) => search("queue", Infinity, matching))],
    [1, start.map((first) => call("queue", "removeComposition", first))],
    [1, fc.constantFrom(call("queue", "takeMany", Infinity), call("queue", "clear"))],
  ),
);
