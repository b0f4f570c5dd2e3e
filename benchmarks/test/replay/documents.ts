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

/** A document whose tasks read and write files. */
export function withFiles(
  tasks: Task[],
  uses: Record<string, [inputs: string[], outputs: string[]]>,
  files: unknown,
) {
  const { specification, execution } = document(tasks).workflow;
  const using = specification.tasks.map((task) => ({
    ...task,
    inputFiles: uses[task.id][0],
    outputFiles: uses[task.id][1],
  }));
  return { schemaVersion: "1.5", workflow: { specification: { tasks: using, files }, execution } };
}

/** Two tasks write 100 and 300 bytes, on two machines if there are two. A third reads it all. */
export const GATHER = withFiles(
  [
    ["small", 1],
    ["large", 2],
    ["gather", 1, "small", "large"],
  ],
  { small: [["given"], ["a"]], large: [["given"], ["b", "c"]], gather: [["given", "a", "b", "c"], []] },
  Object.entries({ given: 5000, a: 100, b: 60, c: 240 }).map(([id, sizeInBytes]) => ({ id, sizeInBytes })),
);
