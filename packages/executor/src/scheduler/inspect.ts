import type { TaskState, TaskSummary } from "../api/monitoring.js";
import { Bucket } from "../gates/bucket.js";
import type { Task } from "../task/task.js";
import type { Scheduler } from "./scheduler.js";

const NONE: readonly string[] = Object.freeze([]);

/** Lists the unfinished tasks in submission order, each with at most `limit` of the tasks that it waits for. */
export function inspect(scheduler: Scheduler, limit: number): TaskSummary[] {
  const waits = scheduler.waiting.conflicts.waitsFor(limit);
  /** Tasks far down one line wait for the same earlier ones, and share one list of their names. */
  const names = new Map<readonly Task[], readonly string[]>();
  const namesOf = (tasks: readonly Task[] | undefined): readonly string[] => {
    if (tasks === undefined) return NONE;
    if (!names.has(tasks)) names.set(tasks, Object.freeze(tasks.map(({ name }) => name)));
    return names.get(tasks) as readonly string[];
  };

  return scheduler.tasks.toArray().map((task) => {
    const { name, stage } = task;
    const { queue, slots } = scheduler.laneOf(task);
    const isBehind = task.place?.blocked === true;
    const gate =
      !isBehind && (stage === "ready" || stage === "blocked") && scheduler.waiting.closedGate(task);
    let state: TaskState = "queued";
    if (queue.lacksRoom(task)) state = "waiting";
    else if (isBehind || gate instanceof Bucket) state = "blocked";
    else if (stage === "draining" || stage === "holding" || slots.hasLent(task)) state = "suspended";
    else if (stage === "running" || stage === "backing-off") state = stage;
    if (!(gate instanceof Bucket)) return { name, state, waitsFor: namesOf(waits.get(task)) };
    return {
      name,
      state,
      waitsFor: [gate.limit.name],
      limit: { name: gate.limit.name, key: gate.key },
    };
  });
}
