import type { Backend, Ticket } from "@dispatchq/core";
import fc from "fast-check";
import { composition, limit, queueName, show, task, weighted } from "./values.js";
import type { QueueName, Step } from "./world.js";

type Method = Exclude<keyof Backend<unknown>, "size" | "rewrite" | symbol>;

/** Calls a method with plain arguments, which need not be valid. */
export function call(name: QueueName, method: Method, ...args: unknown[]): Step {
  return {
    source: `${name}.${method}(${args.map(show).join(", ")})`,
    run: (world) => {
      const result = Reflect.apply(world[name][method], world[name], args);
      return method === "clear" ? undefined : result;
    },
  };
}

/** Pushes and keeps the ticket. Tickets are opaque, so all that is compared is that it is an object. */
export function push(name: QueueName, slot: number, composition: number, task: unknown): Step {
  const { source, run } = call(name, "push", composition, task);
  return {
    source: `tickets[${slot}] = ${source}`,
    run: (world) => {
      const ticket = run(world) as Ticket;
      world.tickets[slot] = ticket;
      return typeof ticket === "object" && ticket !== null ? TICKET : ticket;
    },
  };
}

const TICKET = "an object, to serve as the ticket";

/** The slot may hold a live ticket, a stale one, the other queue's, or none. */
export function remove(name: QueueName, slot: number): Step {
  return {
    source: `${name}.remove(tickets[${slot}])`,
    run: (world) => world[name].remove(world.tickets[slot]),
  };
}

export const SLOTS = 5;
const slot = fc.noBias(fc.nat(SLOTS - 1));

const NOT_COMPOSITIONS = [
  Number.NaN,
  0.5,
  -1.5,
  Infinity,
  -Infinity,
  2 ** 53,
  -(2 ** 53),
  "1",
  1n,
  null,
  undefined,
];

const BAD_CALLS: [Method, ...unknown[]][] = [
  ["push", 0, undefined],
  ["push", 77, undefined],
  ...NOT_COMPOSITIONS.map((bad): [Method, ...unknown[]] => ["push", bad, 1]),
  ...NOT_COMPOSITIONS.map((bad): [Method, unknown] => ["removeComposition", bad]),
  ...[-1, 1.5, Number.NaN, "2", null, undefined].map((bad): [Method, unknown] => ["takeMany", bad]),
  ...[undefined, null, 1].map((bad): [Method, unknown] => ["take", bad]),
  ...[null, 1].map((bad): [Method, ...unknown[]] => ["takeMany", 1, bad]),
  // An object could be another kind of backend's ticket, so it gets `false`; the rest throw.
  ...[{}, null, 0, "ticket"].map((bad): [Method, unknown] => ["remove", bad]),
];

/** Each bad call in turn: random programs would be slow to try them all. */
export const badCalls: readonly Step[] = BAD_CALLS.map((args) => call("queue", ...args));

const singleCall = weighted<Step>(
  [3, queueName.map((name) => call(name, "shift"))],
  [16, fc.tuple(queueName, slot, composition, task).map((args) => push(...args))],
  [2, queueName.map((name) => call(name, "peek"))],
  [4, fc.tuple(queueName, slot).map((args) => remove(...args))],
  [2, fc.tuple(queueName, composition).map(([name, id]) => call(name, "removeComposition", id))],
  [1, fc.tuple(queueName, limit).map(([name, count]) => call(name, "takeMany", count))],
  [1, fc.constantFrom(...badCalls)],
);

/** Two calls at once leave the size as it was, or show that the second changed what the first returned. */
export function both(first: Step, second: Step): Step {
  return {
    source: `[${first.source}, ${second.source}]`,
    run: (world) => [first.run(world), second.run(world)],
  };
}

/** A step that takes no callback. Its source is an expression. */
export const plainCall = weighted<Step>(
  [50, singleCall],
  [8, fc.tuple(singleCall, singleCall).map((steps) => both(...steps))],
  [1, queueName.map((name) => call(name, "clear"))],
);
