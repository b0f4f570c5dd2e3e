import { describe } from "@dispatchq/core";
import fc from "fast-check";
import type { QueueName } from "./world.js";

const MAX_LISTED = 12;

/** A value as JavaScript source, with long arrays cut short. */
export function show(value: unknown): string {
  if (Object.is(value, -0)) return "-0";
  if (Array.isArray(value)) {
    const rest = value.length > MAX_LISTED ? `, … ${value.length - MAX_LISTED} more` : "";
    return `[${value.slice(0, MAX_LISTED).map(show).join(", ")}${rest}]`;
  }
  if (value instanceof Error) return `${value.name}: ${value.message}`;
  return typeof value === "object" && value !== null ? "{}" : describe(value);
}

/** Picks among arbitraries by weight. A failure shrinks towards the first. */
export function weighted<T>(...choices: [weight: number, arbitrary: fc.Arbitrary<T>][]): fc.Arbitrary<T> {
  return fc.oneof(
    { withCrossShrink: true },
    ...choices.map(([weight, arbitrary]) => ({ weight, arbitrary })),
  );
}

export const queueName = weighted<QueueName>([7, fc.constant("queue")], [1, fc.constant("other")]);

/** Where bitmaps, small integers, 32-bit arithmetic and doubles run out. */
const EDGES = [5, 10, 16, 30, 31, 32, 36, 37, 52].flatMap((bits) => [2 ** bits, -(2 ** bits)]);
const EXTREMES = [Number.MAX_SAFE_INTEGER, Number.MIN_SAFE_INTEGER].flatMap((end) => [
  end,
  end - Math.sign(end),
]);

/** Mostly a handful of numbers, so that tasks often share a composition. */
export const composition = weighted(
  [10, fc.integer({ min: -2, max: 4 })],
  [3, fc.integer({ min: -100, max: 100 })],
  [3, fc.tuple(fc.constantFrom(...EDGES), fc.integer({ min: -1, max: 1 })).map(([edge, by]) => edge + by)],
  [2, fc.constantFrom(-0, ...EXTREMES)],
  [1, fc.maxSafeInteger()],
);

/** Mostly small numbers, which repeat; then the falsy values, and those that copying or flattening would change. */
export const task = weighted<unknown>(
  [5, fc.integer({ min: 1, max: 40 })],
  [1, fc.constantFrom(0, -0, "", null, false, Number.NaN, {}, [], [1, 2])],
);

export const limit = weighted(
  [5, fc.nat(4)],
  [1, fc.constantFrom(Infinity, 2 ** 32, Number.MAX_SAFE_INTEGER)],
);

/** A test of a task, with its source as an expression in `task`. */
export interface Condition {
  readonly source: string;
  holds(task: unknown): boolean;
}

export const condition = weighted<Condition>(
  [1, fc.constantFrom(true, false).map((answer) => ({ source: `${answer}`, holds: () => answer }))],
  [1, fc.constant({ source: "!task", holds: (task) => !task })],
  [
    4,
    fc.tuple(fc.integer({ min: 2, max: 5 }), fc.nat(1)).map(([divisor, rest]) => ({
      source: `task % ${divisor} === ${rest}`,
      holds: (task) => (task as number) % divisor === rest,
    })),
  ],
);
