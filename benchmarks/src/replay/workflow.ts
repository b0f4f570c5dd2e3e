/** A graph of tasks, numbered in the order of their file. */
export interface Workflow {
  /** Each task's runtime, in seconds. */
  runtimes: number[];
  /** Each task's children, ascending and without repeats. */
  children: number[][];
  /** Read only for a replay on several machines. */
  data?: Data;
}

/** What decides where a workflow's tasks run best. Files are numbered too. */
export interface Data {
  /** Each task's name. */
  names: string[];
  /** Each file's size, in bytes. */
  sizes: number[];
  /** The files that each task reads, and writes, without repeats. */
  inputs: number[][];
  outputs: number[][];
}

export function countParents(children: number[][]): Int32Array {
  const counts = new Int32Array(children.length);
  for (const list of children) for (const child of list) counts[child]++;
  return counts;
}

/** Tasks that wait for each other, each for the next and the last for the first. Empty if none do. O(edges). */
export function findCycle(children: number[][]): number[] {
  const waiting = countParents(children);
  const ready = [...children.keys()].filter((task) => waiting[task] === 0);
  for (const task of ready) {
    for (const child of children[task]) if (--waiting[child] === 0) ready.push(child);
  }
  if (ready.length === children.length) return [];

  // Every task that never became ready has a parent that did not either, so following those must loop.
  const stuckParent = new Int32Array(children.length);
  for (const [task, list] of children.entries()) {
    if (waiting[task] > 0) for (const child of list) stuckParent[child] = task;
  }
  const visited = new Set<number>();
  let task = waiting.findIndex((count) => count > 0);
  for (; !visited.has(task); task = stuckParent[task]) visited.add(task);
  const path = [...visited];
  return path.slice(path.indexOf(task));
}
