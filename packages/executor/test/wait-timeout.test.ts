import { expect, test } from "vitest";
import { type ChildOptions, Executor } from "../src/index.js";
import { advance, finish, follow, outcomes, sleep, useFakeTimers } from "./support.js";

useFakeTimers();

const made = () => new Executor({ concurrency: 1, waitTimeout: 10, limits: { db: {} } });
const ran = () => "ran";
const hog = (executor: Executor) => {
  for (const lane of ["io", "compute"] as const)
    executor.run(() => sleep(100), { lane, priority: 1, waitTimeout: Infinity });
};

test("the setting is the default for run and wrap, but not for keyed tasks or producers that can wait", async () => {
  const executor = made();
  hog(executor);
  const all = [
    executor.run(ran),
    executor.wrap(ran)(),
    executor.run(ran, { waitTimeout: Infinity }),
    executor.run(ran, { waitTimeout: 500 }),
    executor.run(ran, { key: "k" }),
    executor.submit(ran).then(({ result }) => result),
    executor.map([0], ran).toArray().then(String),
  ].map(follow);
  await finish();
  expect(outcomes(all)).toEqual(["ERR_TIMEOUT", "ERR_TIMEOUT", ...Array(5).fill("ran")]);
});

test("it spares children", async () => {
  const executor = made();
  const parent = follow(executor.run(({ run }) => Promise.all([run(() => sleep(100)), run(ran)])));
  await finish();
  expect(parent.outcome).toEqual([undefined, "ran"]);
});

test.each<[ChildOptions, string]>([
  [{}, "ran"],
  [{ lane: "compute" }, "ERR_TIMEOUT"],
  [{ uses: { db: {} } }, "ERR_TIMEOUT"],
])("after a request's step with %j, a plain step that waits long gives %s", async (first, outcome) => {
  const executor = made();
  const request = follow(
    executor.compose(() => executor.run(() => sleep(5), first).then(() => executor.run(ran))),
  );
  await advance(1);
  hog(executor);
  await finish();
  expect(request.outcome).toBe(outcome);
});

test("it spares a step whose sibling has started while it waited", async () => {
  const executor = made();
  executor.run(() => sleep(5));
  const request = follow(executor.compose(({ run }) => Promise.all([run(() => sleep(100)), run(ran)])));
  await finish();
  expect(request.outcome).toEqual([undefined, "ran"]);
});
