import { queueClass } from "@dispatchq/hosts/p-queue";
import { twoLevel } from "@dispatchq/two-level";
import PQueue, { type QueueAddOptions } from "p-queue";
import { expectEqual } from "./expect.mjs";

const queue = new PQueue({ concurrency: 1, autoStart: false, queueClass: queueClass(twoLevel) });
const order: string[] = [];
const length: Promise<number> = queue.add(async () => order.push("young"), { composition: 2 });
queue.addAll([() => order.push("old")], { composition: 1 });
queue.add(() => order.push("urgent"), { priority: 1 });
expectEqual("sizeBy", queue.sizeBy({ composition: 2 }), 1);
// @ts-expect-error: a composition is a number.
const refused = await queue.add(() => {}, { composition: "1" }).catch((error) => error.name);
queue.start();
expectEqual("p-queue", [await length, order, refused], [3, ["urgent", "old", "young"], "TypeError"]);

// @ts-expect-error: p-queue's own queue would ignore a composition.
await new PQueue().add(() => {}, { composition: 1 });

type Task<Result> = ((options: object) => PromiseLike<Result>) | ((options: object) => Result);

// The adapter's overloads must not get in the way of a subclass.
export class Subclass extends PQueue {
  override add<Result>(task: Task<Result>, options?: QueueAddOptions): Promise<Result> {
    return super.add(task, options);
  }
}
console.log("ok");
