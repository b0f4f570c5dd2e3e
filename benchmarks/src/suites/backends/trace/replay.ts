import assert from "node:assert/strict";
import { type Trial, trial } from "../../../harness/index.js";
import { FEWEST_TASKS, narrowed } from "../patterns.js";
import { flaggingFlatqueue } from "../peers.js";
import type { Compositions, Queue, QueueFactory } from "../queues.js";
import { PUSH, REMOVE, SHIFT, type Trace } from "./read.js";

/** Times the whole trace on new queues, and repeats a short one. Every shift and peek must agree with a heap's. */
export function replayTrial(trace: Trace, create: QueueFactory): Trial {
  const repeats = Math.ceil(FEWEST_TASKS / trace.kinds.length);
  const replay = new Replay(trace, create);
  let first: Int32Array | undefined;
  return trial({
    operations: repeats * trace.kinds.length,
    run() {
      for (let repeat = 0; repeat < repeats; repeat++) replay.run();
    },
    check() {
      first ??= replay.seen.slice();
      checkSame(replay.seen, first);
    },
    // Only now, since running a second kind of queue would slow the code that the two share.
    close: () => first && checkSame(first, new Replay(ranked(trace), flaggingFlatqueue).run()),
  });
}

/** With each composition's rank in its place, so that a heap's keys fit in 53 bits whatever the numbers are. */
export function ranked(trace: Trace): Trace {
  const sorted = trace.compositions.toSorted();
  const compositions = trace.compositions.map((composition) => {
    let [low, high] = [0, sorted.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (sorted[middle] < composition) low = middle + 1;
      else high = middle;
    }
    return low;
  });
  return { ...trace, compositions };
}

function checkSame(seen: Int32Array, expected: Int32Array): void {
  const wrong = seen.findIndex((task, operation) => task !== expected[operation]);
  assert(wrong === -1, `operation ${wrong + 1} gave the wrong task`);
}

class Replay {
  /** For each shift and peek, the task that it gave, or -1. */
  readonly seen: Int32Array;
  private readonly trace: Trace;
  private readonly create: QueueFactory;
  private readonly compositions: Compositions;
  /** Only the tickets that are needed are kept, since keeping one has a cost. */
  private readonly isRemoved: Uint8Array;
  private readonly tickets: unknown[];

  constructor(trace: Trace, create: QueueFactory) {
    const { kinds, operands, compositions } = trace;
    this.trace = trace;
    this.create = create;
    this.compositions = narrowed(compositions);
    this.seen = new Int32Array(kinds.length);
    this.tickets = Array.from({ length: compositions.length });
    this.isRemoved = new Uint8Array(compositions.length);
    for (const [operation, kind] of kinds.entries())
      if (kind === REMOVE) this.isRemoved[operands[operation]] = 1;
  }

  run(): Int32Array {
    const { compositions, seen, tickets, isRemoved } = this;
    const { kinds, operands, queueOf } = this.trace;
    const queues: Required<Queue>[] = [];
    while (queues.length < this.trace.queues) queues.push(this.create(compositions) as Required<Queue>);
    for (let operation = 0; operation < kinds.length; operation++) {
      const kind = kinds[operation];
      const operand = operands[operation];
      if (kind === PUSH) {
        const queue = queues[queueOf[operand]];
        if (isRemoved[operand] === 1) tickets[operand] = queue.push(compositions[operand], operand);
        else queue.push(compositions[operand], operand);
      } else if (kind === REMOVE) queues[queueOf[operand]].remove(tickets[operand]);
      else seen[operation] = (kind === SHIFT ? queues[operand].shift() : queues[operand].peek()) ?? -1;
    }
    return seen;
  }
}
