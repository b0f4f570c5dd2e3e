import type { TaskState, TaskSummary } from "./api/monitoring.js";
import type { Engine } from "./engine.js";
import { defaultName, type Stage, Task } from "./task/task.js";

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
  const tasks = engine.tasks();
  const waits = new Map<number, string[]>();
  for (const [{ id }, earlier] of engine.keys.waitsFor(limit)) {
    waits.set(
      id,
      earlier.map((other) => (other instanceof Task ? other.name : defaultName(other.id))),
    );
  }
  return tasks.map(({ id, name, stage }) => ({
    name,
    state: STATE_OF[stage as keyof typeof STATE_OF],
    waitsFor: waits.get(id) ?? [],
  }));
}
