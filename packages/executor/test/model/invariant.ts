import { Bucket } from "../../src/gates/bucket.js";
import { Scheduler } from "../../src/scheduler/scheduler.js";
import type { Task } from "../../src/task/task.js";

const MAX_WAKES = 100_000;

/** Makes an executor, and gives a view of its scheduler. */
export function withInside<Made extends { resume(): void }>(make: () => Made) {
  const executor = make();
  const { fill } = Scheduler.prototype;
  let scheduler!: Scheduler;
  Scheduler.prototype.fill = function (this: Scheduler) {
    scheduler = this;
  };
  executor.resume();
  Scheduler.prototype.fill = fill;
  // A loop that never returned would hang the test too.
  let wakes = 0;
  scheduler.wake = (task) => {
    if (++wakes > MAX_WAKES) throw new Error("spins");
    Scheduler.prototype.wake.call(scheduler, task);
  };
  return {
    executor,
    /** The invariant of `gates/waiting.ts`, and the same for tasks that wait for a slot. */
    faults: () =>
      scheduler.tasks
        .toArray()
        .filter((task) => !hasCause(task, scheduler))
        .map(({ name, stage }) => `nothing will wake ${name}, which is ${stage}`),
    namesWithTurn: () => scheduler.tasks.toArray().flatMap(({ name, needs }) => (needs?.turn ? [name] : [])),
  };
}

function hasCause(task: Task, scheduler: Scheduler, hops = 0): boolean {
  const { waiting } = scheduler;
  if (task.stage === "ready") {
    const { slots, rate } = scheduler.laneOf(task);
    return scheduler.isPaused || (slots.isFull && !slots.canLend(task.parent)) || Object(rate).alarm?.isSet;
  }
  if (task.stage === "backing-off") return task.timer !== undefined;
  if (task.stage !== "blocked") return hops === 0;
  if (task.place?.blocked) return waiting.conflicts.oneAheadOf(task.place)?.stage !== "done";

  const first = waiting.firstAhead(task);
  if (first !== undefined) return hops < 3 && hasCause(first, scheduler, hops + 1);
  const gate = task.needs?.waitsAt;
  if (gate === undefined) return false;
  const { users, alarm, turn, places } = Object(gate);
  // An alarm that is due at this very moment may have yet to ring.
  if (gate.admits(task) && !task.needs?.endsDeadlock) return alarm?.isSet === true;
  return gate instanceof Bucket ? users > 0 || alarm?.isSet || turn !== undefined : places.taken > 0;
}
