import { MAX_DELAY } from "@dispatchq/core";
import type { Needs, Task, Turn } from "../task/task.js";
import { Bucket } from "./bucket.js";
import { goesBefore, type Waking } from "./line.js";

/** How often a task may get a slot and find a key full, before its keys keep room for it. */
const MAX_MISSES = 3;
/** How long they do so the first time, in ms. */
const FIRST_TURN = 1000;

/**
 * Notes that a task had a slot and found a key full. A task that needs several busy keys might never find them all
 * free at once, so after a few misses they keep room for it. That lapses, in case one of them stays full.
 *
 * A key keeps room for one task, and a task has a turn on all of its keys or on none. So no two turns are in each
 * other's way.
 */
export function countMiss(task: Task, needs: Needs, waking: Waking): void {
  if (++needs.misses <= MAX_MISSES || needs.turn !== undefined) return;
  const buckets = needs.gates.filter((gate) => gate instanceof Bucket);
  const refuses = ({ isBackingOff, turn }: Bucket): boolean =>
    isBackingOff || (turn !== undefined && goesBefore(turn.task, task, waking));
  if (buckets.some(refuses)) return;

  const give = (turn: Turn | undefined): void => {
    needs.turn = turn;
    for (const bucket of buckets) bucket.turn = turn;
    for (const bucket of buckets) bucket.wakeFirsts();
  };
  const end = (): void => {
    clearTimeout(timer);
    give(undefined);
    waking.fillSoon();
  };
  const timer = setTimeout(end, Math.min(FIRST_TURN * 2 ** needs.turns++, MAX_DELAY));
  for (const bucket of buckets) bucket.turn?.end();
  give({ task, end });
}
