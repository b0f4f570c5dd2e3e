import type { TaskState, TaskSummary } from "./api/monitoring.js";
import type { Engine } from "./engine.js";
import type { Stage } from "./task/task.js";

const STATE_OF: Record<Exclude<Stage, "new" | "done">, TaskState> = {
  deferred: "waiting",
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
  // One string for each task, however many wait for it.
  const names = new Map(tasks.map(({ id, name }) => [id, name]));
  const nameOf = ({ id }: { id: number }): string => names.get(id) as string;
  const waits = new Map<number, string[]>();
  const blocked = engine.keys.waitsFor(limit);
  for (const [task, earlier] of blocked) {
    waits.set(task.id, earlier.map(nameOf));
    blocked.delete(task);
  }
  return tasks.map(({ id, name, stage, lacksRoom }) => ({
    name,
    state: lacksRoom ? "waiting" : STATE_OF[stage as keyof typeof STATE_OF],
    waitsFor: waits.get(id) ?? [],
  }));
}
