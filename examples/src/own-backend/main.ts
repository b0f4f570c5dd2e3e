// Proves a backend of one's own, then runs it in Executor and in p-queue.
import { checkBackend } from "@dispatchq/conformance";
import { queueClass } from "@dispatchq/hosts/p-queue";
import { Executor } from "dispatchq";
import PQueue from "p-queue";
import { sortedArray } from "./sorted-array.js";

const COMPOSITIONS = [3, 1, 2, 1];

async function orderInExecutor(): Promise<number[]> {
  const started: number[] = [];
  const executor = new Executor({ backend: sortedArray, concurrency: 1 });
  executor.pause();
  const runs = COMPOSITIONS.map((composition) =>
    executor.run(() => started.push(composition), { composition }),
  );
  executor.resume();
  await Promise.all(runs);
  return started;
}

async function orderInPQueue(): Promise<number[]> {
  const started: number[] = [];
  const queue = new PQueue({ queueClass: queueClass(sortedArray), concurrency: 1, autoStart: false });
  const runs = COMPOSITIONS.map((composition) => queue.add(() => started.push(composition), { composition }));
  queue.start();
  await Promise.all(runs);
  return started;
}

const { programs } = await checkBackend(sortedArray);
console.log(`sortedArray kept the contract in ${programs} programs`);
console.log("submitted:", ...COMPOSITIONS);
console.log("Executor: ", ...(await orderInExecutor()));
console.log("p-queue:  ", ...(await orderInPQueue()));
