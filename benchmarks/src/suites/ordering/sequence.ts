import assert from "node:assert/strict";
import { Sequencer } from "dispatchq";
import { seeded, type Trial, trial } from "../../harness/index.js";

/** Ids that arrive shuffled within each run of `window`. */
export function sequence(size: number, window: number): Trial {
  const random = seeded();
  const ids = Array.from({ length: Math.ceil(size / window) }, (_, run) =>
    random.shuffle(
      Array.from({ length: Math.min(window, size - run * window) }, (_, i) => run * window + i + 1),
    ),
  ).flat();
  return trial({
    run() {
      const sequencer = new Sequencer({ onGap() {}, maxBuffered: Infinity });
      let calls = 0;
      const call = (): number => ++calls;
      return Promise.all(ids.map((id) => sequencer.run(id, call)));
    },
    check: (turns) => assert.deepEqual(turns, ids),
  });
}
