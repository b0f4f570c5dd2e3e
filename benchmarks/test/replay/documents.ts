export type Task = [id: string, runtime: unknown, ...parents: string[]];

/** A WfFormat document of these tasks. */
export function document(tasks: Task[]) {
  return {
    schemaVersion: "1.5",
    workflow: {
      specification: {
        tasks: tasks.map(([id, , ...parents]) => ({ id, parents, children: [] as string[] })),
      },
      execution: { tasks: tasks.map(([id, runtimeInSeconds]) => ({ id, runtimeInSeconds })) },
    },
  };
}

export function chain(length: number): Task[] {
  return Array.from({ length }, (_, index) => (index === 0 ? ["t0", 1] : [`t${index}`, 1, `t${index - 1}`]));
}

export const DIAMOND: Task[] = [
  ["fetch", 0.1],
  ["left", 0.2, "fetch"],
  ["right", 0.7, "fetch"],
  ["join", 0, "left", "right"],
  ["store", 0.1, "join"],
];
