import assert from "node:assert/strict";
import type { BackendFactory } from "@dispatchq/core";
import { Dispatcher, type Order } from "@dispatchq/dispatcher";
import { liveBytes, seeded, type Trial, trial } from "../../harness/index.js";

export const BYTES = "bytes a task";
const DEPTH = 20_000;

/** Each task has one of `count` localities and one of 100 compositions, and each take prefers a task's locality. */
export function localities(backend: BackendFactory, count: number, order: Order): Trial {
  const random = seeded();
  const names = Array.from({ length: count }, (_, index) => `file-${index}`);
  const places = Array.from({ length: DEPTH }, () => names[random.below(count)]);
  const preferences = random.shuffle([...places]);

  function fill(dispatcher: Dispatcher<number>): void {
    for (let task = 0; task < DEPTH; task++) {
      dispatcher.push(task, {
        lane: "io",
        composition: Math.floor((100 * task) / DEPTH),
        locality: places[task],
      });
    }
  }

  const dispatcher = new Dispatcher<number>({ backend, order });
  return trial({
    operations: DEPTH,
    run() {
      fill(dispatcher);
      return preferences.map((prefer) => dispatcher.take({ lane: "io", prefer }) as number);
    },
    check(taken) {
      assert.deepEqual([new Set(taken).size, dispatcher.size], [DEPTH, 0]);
      const local = taken.filter((task, index) => places[task] === preferences[index]);
      assert(local.length > 0.9 * DEPTH, "too few takes were local");
    },
    figures() {
      const before = liveBytes();
      const measured = new Dispatcher<number>({ backend, order });
      fill(measured);
      return { [BYTES]: (liveBytes() - before) / measured.size };
    },
  });
}
