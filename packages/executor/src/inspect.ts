import type { TaskState, TaskSummary } from "./api/monitoring.js";
import type { Engine } from "./engine.js";
import type { Stage } from "./task/task.js";

const STATE_OF: Record<Exclude<Stage, "new" | "done">, TaskState> = {
  waiting: "waiting",
  blocked: "blocked",
  capped: "queued",
  ready: "queued",
  running: "running",
  suspended: "suspended",
  resuming: "suspended",
  draining: "suspended",
  holding: "suspended",
  "backing-off": "backing-off",
};

/** Lists the unfinished tasks in submission order, each with at most `limit` of the tasks that it waits for. */
export function inspect(engine: Engine, limit: number): TaskSummary[] {
  const waits = engine.conflicts.waitsFor(limit);
  return engine.tasks().map((task) => ({
    name: task.name,
    state: STATE_OF[task.stage as keyof typeof STATE_OF],
    waitsFor: waits.get(task)?.map((earlier) => earlier.name) ?? [],
  }));
}
