import { describe } from "@dispatchq/core";
import { UserError } from "../cli/user-error.js";
import { at, field, type Item, idsIn, items, quote } from "./document.js";
import { MAX_SECONDS } from "./limits.js";
import { parseData } from "./wfformat-files.js";
import { findCycle, type Workflow } from "./workflow.js";

const SPECIFICATION = "workflow.specification.tasks";
const EXECUTION = "workflow.execution.tasks";
const CYCLE_SHOWN = 5;

/** Turns a parsed WfFormat 1.5 document into a workflow that can run to its end, or says why not. O(size). */
export function parseWorkflow(document: unknown, { withData = false } = {}): Workflow {
  const tasks = entries(document, SPECIFICATION);
  if (tasks.size === 0) throw new UserError(`${SPECIFICATION} is empty`);
  const ids = [...tasks.keys()];
  const children = readEdges(tasks);
  const cycle = findCycle(children).map((task) => quote(ids[task]));
  if (cycle.length > 0) {
    const shown = cycle.length > CYCLE_SHOWN ? [...cycle.slice(0, CYCLE_SHOWN), "…"] : cycle;
    throw new UserError(`the tasks form a cycle: ${[...shown, cycle[0]].join(" waits for ")}`);
  }
  const executions = entries(document, EXECUTION);
  const runtimes = ids.map((id) => readRuntime(id, executions.get(id)));
  for (const id of executions.keys()) {
    if (!tasks.has(id))
      throw new UserError(`task ${quote(id)} is in ${EXECUTION} but not in ${SPECIFICATION}`);
  }
  return { runtimes, children, data: withData ? parseData(document, [...tasks.values()]) : undefined };
}

/** The list of tasks at a dotted path, by id and in order. */
function entries(document: unknown, path: string): Map<string, Item> {
  const list = at(document, path);
  if (!Array.isArray(list)) {
    const version = field(document, "schemaVersion") ?? "1.5";
    const hint = String(version) === "1.5" ? "" : ` (its schemaVersion is ${describe(version)})`;
    const purpose = path === EXECUTION ? "the runtimes" : "the tasks";
    throw new UserError(`it has no ${path} list, where WfFormat 1.5 gives ${purpose}${hint}`);
  }
  const byId = new Map<string, Item>();
  for (const task of items(list, path)) {
    if (byId.has(task.id)) throw new UserError(`duplicate task id ${quote(task.id)} in ${path}`);
    byId.set(task.id, task);
  }
  return byId;
}

/** The format states each dependency at both ends. One that is stated at either end holds. */
function readEdges(tasks: Map<string, Item>): number[][] {
  const numbers = new Map([...tasks.keys()].map((id, task) => [id, task]));
  const children: number[][] = Array.from(tasks, () => []);

  function relatives(entry: Item, key: string, role: string): number[] {
    return idsIn(entry, key).map((id) => {
      const task = numbers.get(id);
      if (task === undefined)
        throw new UserError(`task ${quote(entry.id)} has an unknown ${role}, ${quote(id)}`);
      return task;
    });
  }

  for (const [task, entry] of [...tasks.values()].entries()) {
    for (const parent of relatives(entry, "parents", "parent")) children[parent].push(task);
    for (const child of relatives(entry, "children", "child")) children[task].push(child);
  }
  return children.map((list) => [...new Set(list)].sort((a, b) => a - b));
}

function readRuntime(id: string, execution: Item | undefined): number {
  const runtime = execution?.runtimeInSeconds;
  if (typeof runtime === "number" && runtime >= 0 && runtime <= MAX_SECONDS) return runtime;
  const task = `task ${quote(id)}`;
  if (runtime === undefined) throw new UserError(`${task} is missing its runtimeInSeconds in ${EXECUTION}`);
  const fault = typeof runtime === "number" && runtime < 0 ? "a negative" : "a bad";
  throw new UserError(
    `${task} has ${fault} runtime: runtimeInSeconds must be a number from 0 to ${MAX_SECONDS}; got ${describe(runtime)}`,
  );
}
