import assert from "node:assert/strict";
import type { BackendFactory } from "@dispatchq/core";
import { Dispatcher, type Query, type Route } from "@dispatchq/dispatcher";
import { type Trial, trial } from "../../harness/index.js";

const TAKES = 2000;
/** A run of scanning takes walks past about this many tasks. */
const SCANNED = 1_000_000;

/** How the skipped and the wanted tasks differ. Skipped tasks are the negative numbers. */
export interface Skip {
  skipped: Route;
  wanted: Route;
  query: Query<number>;
}

const isWanted = (task: number): boolean => task >= 0;

export const BY_ENGINE: Skip = {
  skipped: { lane: "compute", engines: ["process"] },
  wanted: { lane: "compute", engines: ["kvm"] },
  query: { lane: "compute", engine: "kvm" },
};

export const BY_LOCALITY: Skip = {
  skipped: { lane: "compute", locality: "far" },
  wanted: { lane: "compute", locality: "near" },
  query: { lane: "compute", prefer: "near" },
};

export const BY_PREDICATE: Skip = {
  skipped: { lane: "compute" },
  wanted: { lane: "compute" },
  query: { lane: "compute", where: isWanted },
};

/** With a finite `maxSkips` the skipped tasks would be taken too, and the queue would not stay the same size. */
function blocked(backend: BackendFactory, skipped: Route, count: number): Dispatcher<number> {
  const dispatcher = new Dispatcher<number>({ backend, maxSkips: Infinity });
  for (let task = -count; task < 0; task++) dispatcher.push(task, { composition: task >> 3, ...skipped });
  return dispatcher;
}

/** Times only the takes of tasks that were pushed, untimed, behind those to skip. */
function takes(count: number, push: (task: number) => unknown, take: () => number | undefined): Trial {
  const expected = Array.from({ length: count }, (_, task) => task);
  return trial({
    operations: count,
    prepare() {
      for (const task of expected) push(task);
    },
    run: () => expected.map(take),
    check: (taken) => assert.deepEqual(taken, expected),
  });
}

export function skip(backend: BackendFactory, { skipped, wanted, query }: Skip, count: number): Trial {
  const dispatcher = blocked(backend, skipped, count);
  return takes(
    query.where === undefined ? TAKES : Math.ceil(SCANNED / count),
    (task) => dispatcher.push(task, { composition: task >> 3, ...wanted }),
    () => dispatcher.take(query),
  );
}

/** What a host without an index does: walk a bare queue to the first task that suits. */
export function scan(backend: BackendFactory, count: number): Trial {
  const queue = backend<number>();
  for (let task = -count; task < 0; task++) queue.push(task >> 3, task);
  return takes(
    Math.ceil(SCANNED / count),
    (task) => queue.push(task >> 3, task),
    () => queue.take(isWanted),
  );
}
