import { describe } from "@dispatchq/core";
import { UserError } from "../cli/user-error.js";
import { MAX_SECONDS } from "./limits.js";
import { findCycle, type Workflow } from "./workflow.js";

const SPECIFICATION = "workflow.specification.tasks";
const EXECUTION = "workflow.execution.tasks";
const CYCLE_SHOWN = 5;

type Entry = { id: string } & Record<string, unknown>;

/** Turns a parsed WfFormat 1.5 document into a workflow that can run to its end, or says why not. O(size). */
export function parseWorkflow(document: unknown): Workflow {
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
  return { runtimes, children };
}

/** The list of tasks at a dotted path, by id and in order. */
function entries(document: unknown, path: string): Map<string, Entry> {
  const list = path.split(".").reduce(field, document);
  if (!Array.isArray(list)) {
    const version = field(document, "schemaVersion") ?? "1.5";
    const hint = String(version) === "1.5" ? "" : ` (its schemaVersion is ${describe(version)})`;
    const purpose = path === EXECUTION ? "the runtimes" : "the tasks";
    throw new UserError(`it has no ${path} list, where WfFormat 1.5 gives ${purpose}${hint}`);
  }
  const byId = new Map<string, Entry>();
  for (const [index, entry] of list.entries()) {
    const id = field(entry, "id");
    if (typeof id !== "string")
      throw new UserError(`${path}[${index}].id must be a string; got ${describe(id)}`);
    if (byId.has(id)) throw new UserError(`duplicate task id ${quote(id)} in ${path}`);
    byId.set(id, entry);
  }
  return byId;
}

/** The format states each dependency at both ends. One that is stated at either end holds. */
function readEdges(tasks: Map<string, Entry>): number[][] {
  const numbers = new Map([...tasks.keys()].map((id, task) => [id, task]));
  const children: number[][] = Array.from(tasks, () => []);

  function relatives(entry: Entry, key: string, role: string): number[] {
    const ids = entry[key] ?? [];
    if (!Array.isArray(ids)) {
      throw new UserError(
        `the ${key} of task ${quote(entry.id)} must be a list of ids; got ${describe(ids)}`,
      );
    }
    return ids.map((id) => {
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

function readRuntime(id: string, execution: Entry | undefined): number {
  const runtime = execution?.runtimeInSeconds;
  if (typeof runtime === "number" && runtime >= 0 && runtime <= MAX_SECONDS) return runtime;
  const task = `task ${quote(id)}`;
  if (runtime === undefined) throw new UserError(`${task} is missing its runtimeInSeconds in ${EXECUTION}`);
  const fault = typeof runtime === "number" && runtime < 0 ? "a negative" : "a bad";
  throw new UserError(
    `${task} has ${fault} runtime: runtimeInSeconds must be a number from 0 to ${MAX_SECONDS}; got ${describe(runtime)}`,
  );
}

function field(value: unknown, key: string): unknown {
  return (value as Record<string, unknown> | null | undefined)?.[key];
}

/** Real ids are long and differ at the end, so the end is what is kept. */
function quote(id: unknown): string {
  return typeof id === "string" ? JSON.stringify(id.length > 100 ? `…${id.slice(-100)}` : id) : describe(id);
}
