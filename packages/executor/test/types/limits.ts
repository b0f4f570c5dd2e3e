import { Executor, type ExecutorOptions, type TaskContext, type TaskOptions } from "../../dist/index.js";

const executor = new Executor({ limits: { host: { concurrency: 2 }, tokens: {} } });
const work = (): number => 1;

executor.run(work, { uses: { host: "a" } });
// @ts-expect-error: no such limit
executor.run(work, { uses: { hots: "a" } });
// @ts-expect-error: nor in a child
executor.run((task) => task.run(work, { uses: { hots: "a" } }));
// @ts-expect-error: nor in a request
executor.compose((request) => request.submit(work, { uses: { hots: "a" } }));
// @ts-expect-error: nor for each input
executor.map(["a"], work, { uses: (hots) => ({ hots }) });
// @ts-expect-error: nor in shared code
executor.wrap(work, { uses: { hots: {} } });
// @ts-expect-error: nor to settle
executor.run((task) => task.used({ token: 1 }));
// @ts-expect-error: nor for a permit
executor.acquire({ uses: { hots: "a" } });
// @ts-expect-error: nor to back off
executor.backOff("hots", "a", 1);

const load = executor.wrap(async (id: number, _host: string) => `${id}`, { uses: (_, host) => ({ host }) });
export const loaded: Promise<string> = load(1, "a");
// @ts-expect-error: a wrapped function keeps its parameters
load("1", "a");

// Code that knows of no names still fits.
export const plain: Executor = executor;
declare const options: TaskOptions;
declare const settings: ExecutorOptions;
executor.run((task: TaskContext) => task.run(work, { uses: { other: {} } }), options);
new Executor().run(work, { uses: { later: {} } });
new Executor(settings).run(work, { uses: { later: {} } });
new Executor<string>({ limits: { host: {} } }).run(work, { uses: { later: {} } });
