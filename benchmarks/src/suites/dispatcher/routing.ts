import assert from "node:assert/strict";
import type { BackendFactory } from "@dispatchq/core";
import { Dispatcher } from "@dispatchq/dispatcher";
import { seeded, type Trial, trial } from "../../harness/index.js";

const DEPTH = 20_000;

/** Each task suits two of `names` engine types and has one of `names` localities. Engines ask by both. */
export function manyNames(backend: BackendFactory, names: number): Trial {
  const random = seeded();
  const engineNames = Array.from({ length: names }, (_, index) => `engine-${index}`);
  const localities = Array.from({ length: names }, (_, index) => `node-${index}`);
  const pick = (list: string[]): string => list[random.below(names)];
  const routes = Array.from({ length: DEPTH }, (_, task) => ({
    lane: "compute" as const,
    composition: task >> 3,
    engines: [pick(engineNames), pick(engineNames)],
    locality: pick(localities),
  }));
  const queries = random
    .shuffle([...routes])
    .map(({ lane, engines, locality }) => ({ lane, engine: engines[0], prefer: locality }));
  const dispatcher = new Dispatcher<number>({ backend });
  return trial({
    operations: DEPTH,
    run() {
      for (let task = 0; task < DEPTH; task++) dispatcher.push(task, routes[task]);
      const taken = queries.map((query) => dispatcher.take(query));
      return { taken, rest: dispatcher.takeMany(Infinity, { lane: "compute" }) };
    },
    check({ taken, rest }) {
      const suits = (task: number | undefined, index: number): boolean =>
        task === undefined || routes[task].engines.includes(queries[index].engine);
      assert(taken.every(suits), "an engine took a task that does not suit it");
      assert(rest.length < DEPTH / 2, "most engines found no task");
      const all = [...taken.filter((task) => task !== undefined), ...rest];
      assert.deepEqual([all.length, new Set(all).size], [DEPTH, DEPTH]);
    },
  });
}

/** Engines of four types wait in `next`, and each push wakes one. */
export function waiting(backend: BackendFactory, engines: number): Trial {
  const types = ["kvm", "process", "wasm", "gpu"];
  const routes = types.map((type) => ({ lane: "compute" as const, engines: [type] }));
  const tasks = Array.from({ length: engines }, (_, task) => task);
  const rounds = Math.ceil(DEPTH / engines);
  const dispatcher = new Dispatcher<number>({ backend });
  return trial({
    operations: rounds * engines,
    async run() {
      let received: number[] = [];
      for (let round = 0; round < rounds; round++) {
        const waits = tasks.map((task) =>
          dispatcher.next({ lane: "compute", engine: types[task % types.length] }),
        );
        for (const task of tasks) dispatcher.push(task, routes[task % types.length]);
        received = await Promise.all(waits);
      }
      return received;
    },
    check: (received) => assert.deepEqual(received, tasks),
  });
}
