import assert from "node:assert/strict";
import type { BackendFactory } from "@dispatchq/core";
import { Dispatcher } from "@dispatchq/dispatcher";
import { seeded, type Trial, trial } from "../../harness/index.js";

const FEWEST_TASKS = 20_000;
const TASKS_A_REQUEST = 4;

/** Repeats a job that queues `depth` tasks, numbered from 0, and takes those that `remains` accepts. */
function batches(
  backend: BackendFactory,
  depth: number,
  queue: (dispatcher: Dispatcher<number>) => void,
  remains: (task: number) => boolean = () => true,
): Trial {
  const dispatcher = new Dispatcher<number>({ backend });
  const rounds = Math.ceil(FEWEST_TASKS / depth);
  const expected = Array.from({ length: depth }, (_, task) => task).filter(remains);
  return trial({
    operations: rounds * depth,
    run: () =>
      Array.from({ length: rounds }, () => {
        queue(dispatcher);
        return dispatcher.takeMany(Infinity, { lane: "io" });
      }),
    check(all) {
      for (const taken of all) assert.deepEqual(taken, expected);
    },
  });
}

export function automatic(backend: BackendFactory, depth: number): Trial {
  return batches(backend, depth, (dispatcher) => {
    for (let task = 0; task < depth; task++) dispatcher.push(task, { lane: "io" });
  });
}

/** Requests from `open()`, of which a fraction are cancelled in random order. */
export function requests(backend: BackendFactory, depth: number, cancelled: number): Trial {
  const count = Math.ceil(depth / TASKS_A_REQUEST);
  const all = Array.from({ length: count }, (_, request) => request);
  const chosen = new Set(
    seeded()
      .shuffle([...all])
      .slice(0, cancelled * count),
  );
  const requestOf = (task: number): number => Math.floor(task / TASKS_A_REQUEST);

  function queue(dispatcher: Dispatcher<number>): void {
    const handles = all.map(() => dispatcher.open());
    for (let task = 0; task < depth; task++) handles[requestOf(task)].push(task, { lane: "io" });
    for (const request of chosen) handles[request].cancel();
  }

  return batches(backend, depth, queue, (task) => !chosen.has(requestOf(task)));
}
