import { AsyncLocalStorage } from "node:async_hooks";
import { Executor } from "dispatchq";
import { expectEqual } from "./expect.mjs";

const storage = new AsyncLocalStorage<number>();
const executor = new Executor({ concurrency: 1 });
const read = async (): Promise<unknown> => storage.getStore();

// With one slot, each later task is started from the context of the one before it.
const tasks = [1, 2, 3].map((value) => storage.run(value, () => executor.run(read)));
expectEqual("context", await Promise.all([...tasks, executor.run(read)]), [1, 2, 3, undefined]);
console.log("ok");
