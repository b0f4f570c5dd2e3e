import { checkBackend } from "@dispatchq/conformance";
import { expect, test } from "vitest";
import { linkedList } from "../src/index.js";

test("keeps the backend contract", async () => {
  expect(await checkBackend(linkedList)).toMatchObject({ releaseChecked: true });
});

test("a ticket shows nothing, and freezing or copying it leaves the queue sound", () => {
  const queue = linkedList();
  const ticket = Object.freeze(queue.push(1, "a"));
  queue.push(1, "b");
  expect(Reflect.ownKeys(ticket)).toEqual([]);
  expect(queue.remove({ ...ticket })).toBe(false);
  expect(queue.remove(ticket)).toBe(true);
  expect([...queue]).toEqual(["b"]);
});

test("a spent ticket keeps neither the queue nor its other tasks alive", async () => {
  const spend = () => {
    const queue = linkedList();
    const tasks = [{}, {}, {}];
    const ticket = tasks.map((task) => queue.push(0, task))[1];
    queue.remove(ticket);
    return { ticket, references: [queue, ...tasks].map((target) => new WeakRef(target)) };
  };
  const { ticket, references } = spend();
  await new Promise(setImmediate);
  gc();
  expect(references.filter((reference) => reference.deref())).toEqual([]);
  expect(linkedList().remove(ticket)).toBe(false);
});
