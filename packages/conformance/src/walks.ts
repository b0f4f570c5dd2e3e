import fc from "fast-check";
import { plainCall } from "./calls.js";
import { type Condition, condition, limit, queueName, show, weighted } from "./values.js";
import type { QueueName, Step, World } from "./world.js";

/** What a walk does on reaching its nth task, counting from 1. */
interface Interruption {
  readonly nth: number;
  readonly step: Step;
}

const FROM_MATCH = new Error("from the caller");

const fail: Step = {
  source: `throw new Error(${show(FROM_MATCH.message)})`,
  run: () => {
    throw FROM_MATCH;
  },
};

/** A callback that records each task, and runs the interruption when its turn comes. */
function visitor(world: World, interruption?: Interruption): (task: unknown) => void {
  let calls = 0;
  return (task) => {
    world.visit(task);
    if (++calls === interruption?.nth) interruption.step.run(world);
  };
}

function interruptionSource({ nth, step }: Interruption): string {
  return `if (++calls === ${nth}) ${step.source};`;
}

export function iterate(name: QueueName, interruption?: Interruption): Step {
  return {
    source: interruption
      ? `calls = 0; for (const task of ${name}) { ${interruptionSource(interruption)} }`
      : `[...${name}]`,
    run: (world) => {
      const visit = visitor(world, interruption);
      for (const task of world[name]) visit(task);
    },
  };
}

/** Starts an iteration and abandons it, which must not hold up later changes. */
function abandon(name: QueueName): Step {
  return {
    source: `${name}[Symbol.iterator]().next().value`,
    run: (world) => world[name][Symbol.iterator]().next().value,
  };
}

/** `takeMany` with a `match`, or `take` when there is no limit. */
export function search(
  name: QueueName,
  limit: number | undefined,
  condition: Condition,
  interruption?: Interruption,
): Step {
  const start = limit === undefined ? `${name}.take(` : `${name}.takeMany(${limit}, `;
  return {
    source: interruption
      ? `calls = 0; ${start}(task) => { ${interruptionSource(interruption)} return ${condition.source}; })`
      : `${start}(task) => ${condition.source})`,
    run: (world) => {
      const visit = visitor(world, interruption);
      const match = (task: unknown): boolean => {
        visit(task);
        return condition.holds(task);
      };
      return limit === undefined ? world[name].take(match) : world[name].takeMany(limit, match);
    },
  };
}

/** Wraps every task, if the backend can. The contract lets `replace` do no more, so this is never interrupted. */
export const rewrite: Step = {
  source: "queue.rewrite?.((task, composition) => [task, composition + 0])",
  run: (world) => {
    world.queue.rewrite?.((task, composition) => {
      world.visit(task);
      // The sum turns -0 into 0: a backend may give back either.
      return [task, composition + 0];
    });
  },
};

const optionalLimit = fc.option(limit, { nil: undefined, freq: 2 });

const plainWalk = weighted<Step>(
  [2, queueName.map((name) => iterate(name))],
  [5, fc.tuple(queueName, optionalLimit, condition).map((args) => search(...args))],
  [1, queueName.map(abandon)],
);

/** Some of these change the queue. Others only read it, find nothing to remove, or change the other queue. */
const interruption = fc.record({
  nth: fc.integer({ min: 1, max: 3 }),
  step: weighted([2, fc.constant(fail)], [5, plainCall], [2, plainWalk]),
});

/** A step that walks a queue, and may throw or use a queue on the way. */
export const walk = weighted<Step>(
  [3, plainWalk],
  [1, fc.tuple(queueName, interruption).map((args) => iterate(...args))],
  [3, fc.tuple(queueName, optionalLimit, condition, interruption).map((args) => search(...args))],
);
