import { Cap } from "../gates/cap.js";
import type { Permits } from "../gates/permits.js";
import type { Waiting } from "../gates/waiting.js";
import type { LaneName } from "../task/options.js";
import type { Gate, Task } from "../task/task.js";

interface Graph extends Readonly<Record<LaneName, { readonly slots: Permits }>> {
  readonly waiting: Waiting;
}

/**
 * Follows who waits for whom, from the parents that fill a lane or a cap. If it reaches anything that moves by itself,
 * such as a function without children or a timer, a permit will come free. Otherwise this is a deadlock, and it returns
 * a task that the parents wait for and that lacks only a slot or a place: a child, if there is one.
 *
 * It returns at once a task whose gates have changed since it last looked at them, as its wait tells nothing.
 */
export function findNeededTask(parents: Iterable<Task>, graph: Graph): Task | undefined {
  const seen = new Set<unknown>([parents]);
  const path = [parents[Symbol.iterator]()];
  let needed: Task | undefined;
  while (path.length > 0) {
    const { done, value: task } = path[path.length - 1].next();
    if (done) path.pop();
    if (done || seen.has(task)) continue;
    seen.add(task);

    let awaited: Iterable<Task> | undefined;
    if (task.place?.blocked) {
      awaited = [graph.waiting.conflicts.oneAheadOf(task.place) as Task];
    } else if (task.stage === "ready" || task.stage === "blocked") {
      const gate = graph.waiting.closedGate(task);
      if (isMisplaced(task, gate)) return task;
      if ((gate === undefined || gate instanceof Cap) && !needed?.nesting) needed = task;
      awaited = aheadOf(task, gate, graph);
    } else {
      const child = task.stage === "backing-off" ? undefined : task.attempt?.awaited;
      awaited = child && [child];
    }
    if (awaited === undefined) return undefined;
    if (!seen.has(awaited)) path.push(awaited[Symbol.iterator]());
    seen.add(awaited);
  }
  return needed;
}

function isMisplaced(task: Task, gate: Gate | undefined): boolean {
  if (task.stage === "ready") return gate !== undefined;
  if (gate === undefined) return true;
  // A task that follows the first of its group stands at no gate.
  return !(gate instanceof Cap) && gate !== (task.needs?.waitsAt ?? gate);
}

/** The tasks of which any one can let a waiting task go on, or `undefined` if it needs none. */
function aheadOf(task: Task, gate: Gate | undefined, graph: Graph): Iterable<Task> | undefined {
  if (gate === undefined) return graph[task.terms.lane].slots.ifAllParents;
  const first = gate instanceof Cap ? undefined : graph.waiting.firstAhead(task);
  return first === undefined ? gate.holdersAgainst(task) : [first];
}
