import { type Executor, Sequencer, type TaskSummary } from "dispatchq";

interface Activity {
  id: number;
  path: string;
  /** How long indexing takes, in ms. */
  duration: number;
}

/** The figures are those that sensenet published for a trial of its indexing queue, in their order of arrival. */
export const ACTIVITIES: Activity[] = [
  { id: 1, path: "/r/a", duration: 2016 },
  { id: 4, path: "/r/a", duration: 1016 },
  { id: 2, path: "/r/a", duration: 1016 },
  { id: 3, path: "/r/a", duration: 2016 },
  { id: 11, path: "/r/b", duration: 2016 },
  { id: 10, path: "/r/b", duration: 1016 },
  { id: 5, path: "/r/b/b", duration: 516 },
  { id: 6, path: "/r/b/c", duration: 516 },
  { id: 7, path: "/r/b/d", duration: 516 },
  { id: 8, path: "/r/b/e", duration: 516 },
  { id: 9, path: "/r/b/f", duration: 516 },
];

/** Indexes every activity, `speed` times as fast as the trial did. Resolves to who waited for whom. */
export async function indexAll(executor: Executor, speed = 1): Promise<TaskSummary[]> {
  // The sequencer restores the order of the ids, and the paths then decide which may overlap.
  const sequencer = new Sequencer({ onGap: (missing) => console.warn("missing activities:", missing) });
  const indexed = ACTIVITIES.map(({ id, path, duration }) => {
    const index = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, duration / speed));
    return sequencer.run(id, () => executor.run(index, { name: `A${id} ${path}`, path }));
  });
  const dependencies = executor.inspect();
  await Promise.all(indexed);
  return dependencies;
}
