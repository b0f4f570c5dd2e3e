import fc from "fast-check";
import { drain, fill, removeHeld } from "./bursts.js";
import { badCalls, both, call, plainCall, push, remove, SLOTS } from "./calls.js";
import { weighted } from "./values.js";
import { iterate, rewrite, walk } from "./walks.js";
import type { Step } from "./world.js";

const step = weighted([30, plainCall], [10, walk], [1, fc.constant(rewrite)]);

/** Damage may show only later, so every program ends by reading the queues and trying all its tickets. */
const ENDING: readonly Step[] = [
  iterate("queue"),
  iterate("other"),
  call("queue", "peek"),
  removeHeld,
  ...Array.from({ length: SLOTS }, (_, slot) => remove("queue", slot)),
  call("queue", "takeMany", Infinity),
  call("queue", "shift"),
];

const TWO_TASKS = [push("queue", 0, 0, 1), push("queue", 1, 1, 2)];

/** Cases too particular to leave to chance. The first shows shared storage before any leftovers can confuse it. */
export const fixedPrograms: readonly Step[][] = [
  [push("queue", 0, 0, 1)],
  [push("queue", 0, 0, 1), push("other", 1, 0, 2), remove("other", 0)],
  [push("queue", 0, 0, 1), push("queue", 1, -0, 2), push("queue", 2, 0, 3)],
  [push("queue", 0, -0, 1), call("queue", "removeComposition", 0)],
  [push("queue", 0, 0, 1), call("queue", "removeComposition", -0)],
  [...TWO_TASKS, both(call("queue", "takeMany", 1), call("queue", "takeMany", 1))],
  [...TWO_TASKS, both(call("queue", "removeComposition", 0), call("queue", "removeComposition", 1))],
  ...badCalls.flatMap((bad) => [[bad], [...TWO_TASKS, bad]]),
].map((steps) => [...steps, ...ENDING]);

/** Any operations on shallow queues. */
export const shortProgram = fc
  .array(step, { maxLength: 60, size: "max" })
  .map((steps) => [...steps, ...ENDING]);

/** Rounds of filling and draining a deep queue, with any operations in between. */
export function burstProgram(maxBurst: number): fc.Arbitrary<Step[]> {
  const few = fc.array(step, { maxLength: 8 });
  const round = fc.tuple(fill(maxBurst), few, drain, few);
  return fc.array(round, { minLength: 1, maxLength: 3 }).map((rounds) => [...rounds.flat(2), ...ENDING]);
}
