import type { BackendFactory } from "@dispatchq/core";
import { call, remove } from "./calls.js";
import type { Violation } from "./conformance-error.js";
import { search } from "./walks.js";
import { programOf, type Step, World } from "./world.js";

const COMPOSITIONS = [0, 1, 1, 2];
const ANY = { source: "true", holds: (): boolean => true };
/** An optimising compiler at work in the background may hold an object for a moment. */
const COLLECTIONS = 4;

/** Every way for a task to leave, with the indexes of the tasks that do. */
const EXITS: [step: Step, leaving: number[]][] = [
  [call("queue", "shift"), [0]],
  [search("queue", undefined, ANY), [0]],
  [call("queue", "takeMany", 2), [0, 1]],
  [search("queue", 3, ANY), [0, 1, 2]],
  [call("queue", "takeMany", Infinity), [0, 1, 2, 3]],
  ...COMPOSITIONS.map((_, index): [Step, number[]] => [remove("queue", index), [index]]),
  [call("queue", "removeComposition", 1), [1, 2]],
  [call("queue", "clear"), [0, 1, 2, 3]],
];

interface Departure {
  readonly step: Step;
  /** Keeps the queue and all its tickets alive. */
  readonly world: World;
  readonly left: readonly WeakRef<object>[];
}

function depart(factory: BackendFactory, step: Step, leaving: number[]): Departure {
  const world = new World(factory);
  const tasks = COMPOSITIONS.map((composition) => {
    const task = {};
    world.tickets.push(world.queue.push(composition, task));
    return new WeakRef(task);
  });
  step.run(world);
  world.visited = [];
  return { step, world, left: leaving.map((index) => tasks[index]) };
}

/** Checks that a task that has left can be collected, while its queue and every ticket are still held. */
export async function tryRelease(
  factory: BackendFactory,
  collect: () => Promise<void>,
): Promise<Violation | undefined> {
  let suspects = EXITS.map(([step, leaving]) => depart(factory, step, leaving));
  for (let round = 0; round < COLLECTIONS; round++) {
    await collect();
    suspects = suspects.filter(({ left }) => left.some((task) => task.deref() !== undefined));
    if (suspects.length === 0) return undefined;
  }
  const pushes = COMPOSITIONS.map((composition) => `tickets.push(queue.push(${composition}, {}))`);
  return {
    program: programOf([...pushes, suspects[0].step.source]),
    problem: "A task that left on the last line is still referenced, by the queue or by a ticket.",
  };
}
