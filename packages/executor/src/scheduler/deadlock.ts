import type { Lane as LaneName } from "@dispatchq/core";
import { Cap } from "../gates/cap.js";
import { Keys } from "../gates/keys.js";
import type { Limit } from "../gates/limit.js";
import type { Permits } from "../gates/permits.js";
import type { Task } from "../task/task.js";
import type { Lane } from "./lane.js";

type Lanes = Readonly<Record<LaneName, Lane>>;

/**
 * Searches the wait-for graph from the holders of a full lane or cap. If it reaches anything that moves by itself,
 * such as a function without children or a timer, a permit will come free. Otherwise this is a deadlock, and it returns
 * a task that the holders wait for and that needs only a slot or a place: a child, if there is one.
 *
 * A parent is taken to await all of its children, so one waiting child stands for them all.
 * That keeps the cost to the number of slots, however many tasks wait.
 */
export function findNeededTask(permits: Permits, lanes: Lanes): Task | undefined {
  if (!permits.mayBeStuck) return undefined;
  const seen = new Set<unknown>([permits]);
  const path = [permits[Symbol.iterator]()];
  let needed: Task | undefined;
  while (path.length > 0) {
    const { done, value: task } = path[path.length - 1].next();
    if (done) path.pop();
    if (done || seen.has(task)) continue;
    seen.add(task);

    const blocker = task.stage === "blocked" ? task.gate?.blocker(task) : undefined;
    // Its gates are open, and it only stands behind a task that waits for a slot.
    if (task.stage === "blocked" && blocker === undefined) return task;
    const awaited = blocker === undefined ? awaitedBy(task, lanes) : holdersAt(blocker, task, lanes);
    if (awaited === undefined) return undefined;
    if ((task.stage === "ready" || blocker instanceof Cap) && !needed?.origin?.isChild) needed = task;
    if (!seen.has(awaited)) path.push(awaited[Symbol.iterator]());
    seen.add(awaited);
  }
  return needed;
}

/** The tasks of which any one can let this one go on, or `undefined` if it needs none. */
function awaitedBy(task: Task, lanes: Lanes): Iterable<Task> | undefined {
  if (task.stage === "ready") return ifStuck(lanes[task.options.lane].slots);
  const children = task.stage === "backing-off" ? undefined : task.attempt?.tasks;
  const child =
    children?.findLast(({ stage }) => stage === "ready" || stage === "blocked") ?? children?.at(-1);
  return child && [child];
}

function holdersAt(blocker: object, task: Task, { io, compute }: Lanes): Iterable<Task> | undefined {
  if (blocker instanceof Keys) return [blocker.ahead];
  if (blocker instanceof Cap) return ifStuck(blocker.places);
  return (blocker as Limit).usersAmong(task, [...io.slots.all, ...compute.slots.all]);
}

function ifStuck(permits: Permits): Permits | undefined {
  return permits.mayBeStuck ? permits : undefined;
}
