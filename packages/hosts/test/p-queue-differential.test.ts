import { setMaxListeners } from "node:events";
import { setImmediate } from "node:timers/promises";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { queueClass } from "../src/p-queue/index.js";
import { hosts } from "./p-queues.js";

const COMMON = [
  0,
  -0,
  1,
  -1,
  0.5,
  0.1 + 0.2,
  0.3,
  2 ** 53,
  Number.MAX_VALUE,
  -Number.MAX_VALUE,
  Number.MIN_VALUE,
];
const priority = fc.oneof(
  { weight: 4, arbitrary: fc.constantFrom(...COMMON) },
  { weight: 1, arbitrary: fc.double({ noNaN: true, noDefaultInfinity: true }) },
);
// "2" is also an id that p-queue assigns by itself.
const id = fc.constantFrom("a", "b", "2", "");
const signal = fc.nat(5);
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 3 });
const step = (type, fields = {}) => fc.record({ type: fc.constant(type), ...fields });

const steps = fc.array(
  fc.oneof(
    {
      weight: 24,
      arbitrary: step("add", {
        priority: maybe(priority),
        id: maybe(id),
        signal: maybe(signal),
        abortsOnStart: fc.oneof(
          { weight: 6, arbitrary: fc.constant(undefined) },
          { weight: 1, arbitrary: signal },
        ),
      }),
    },
    { weight: 8, arbitrary: step("setPriority", { id, priority }) },
    { weight: 6, arbitrary: step("finish") },
    { weight: 4, arbitrary: step("abort", { signal, renew: fc.boolean() }) },
    { weight: 2, arbitrary: step("concurrency", { to: fc.integer({ min: 1, max: 4 }) }) },
    step("pause"),
    step("start"),
    step("clear"),
  ),
  { maxLength: 70, size: "max" },
);

/** Plays the steps on a real PQueue, and returns all that a caller could observe. */
async function observe(PQueue, options, script) {
  const queue = new PQueue({ concurrency: 1, ...options });
  const log = [];
  const running = [];
  const newController = () => {
    const controller = new AbortController();
    setMaxListeners(0, controller.signal);
    return controller;
  };
  const controllers = Array.from({ length: 6 }, newController);
  const sizes = () => [
    queue.size,
    queue.pending,
    queue.sizeBy({}),
    ...COMMON.map((p) => queue.sizeBy({ priority: p })),
  ];
  for (const event of ["add", "active", "next", "empty", "idle", "error"]) {
    (queue.on ?? queue.addEventListener).call(queue, event, () => log.push(`${event} ${sizes()}`));
  }

  const actions = {
    add({ priority, id, signal, abortsOnStart }, name) {
      const task = () => {
        log.push(`start ${name}`);
        controllers[abortsOnStart]?.abort("by a task");
        return new Promise((resolve) => running.push(resolve));
      };
      queue.add(task, { priority, id, signal: controllers[signal]?.signal }).then(
        () => log.push(`done ${name}`),
        (reason) => log.push(`rejected ${name} ${reason}`),
      );
    },
    setPriority({ id, priority }) {
      try {
        queue.setPriority(id, priority);
        log.push(`moved ${queue.sizeBy({ priority })}`);
      } catch (error) {
        log.push(String(error));
      }
    },
    abort({ signal, renew }) {
      controllers[signal].abort("by the caller");
      if (renew) controllers[signal] = newController();
    },
    finish: () => running.shift()?.(),
    concurrency: ({ to }) => Object.assign(queue, { concurrency: to }),
    pause: () => queue.pause(),
    start: () => queue.start(),
    clear: () => queue.clear(),
  };

  for (const [name, action] of script.entries()) {
    actions[action.type](action, name);
    if (action.type === "finish") await setImmediate();
    log.push(`sizes ${sizes()}`);
  }
  queue.start();
  while (queue.size + queue.pending > 0) {
    for (const finish of running.splice(0)) finish();
    await setImmediate();
  }
  await setImmediate();
  return log;
}

/** A task that is given the priority it has goes to the back, as in p-queue 9. In p-queue 10 it stays. */
function withoutRepeatedPriorities(script) {
  const given = new Set();
  return script.filter(({ type, id = "2", priority = 0 }) => {
    const isRepeat = given.has(`${id} ${priority}`);
    given.add(`${id} ${priority}`);
    return type !== "setPriority" || !isRepeat;
  });
}

describe.each(hosts)("p-queue $version on $name, without compositions", ({ version, PQueue, backend }) => {
  it("cannot be told from p-queue on its own queue", async () => {
    const property = fc.asyncProperty(
      version === 9 ? steps : steps.map(withoutRepeatedPriorities),
      async (script) => {
        expect(await observe(PQueue, { queueClass: queueClass(backend) }, script)).toEqual(
          await observe(PQueue, {}, script),
        );
      },
    );
    await fc.assert(property, { seed: 20_270_102, numRuns: 200 });
  });

  it("keeps p-queue's order while thousands of priorities come and go", async () => {
    const priorities = fc.sample(fc.integer({ min: -1500, max: 1500 }), {
      seed: 7,
      numRuns: 6000,
      unbiased: true,
    });
    const order = async (options) => {
      const queue = new PQueue({ concurrency: 1, autoStart: false, ...options });
      const started = [];
      for (let i = 0; i < 1000; i++)
        queue.add(() => started.push(i), { id: `task ${i % 700}`, priority: i / 8 });
      for (const [i, priority] of priorities.entries())
        queue.setPriority(`task ${i % 700}`, priority / 4 + i);
      await queue.start().onIdle();
      return started;
    };
    expect(await order({ queueClass: queueClass(backend) })).toEqual(await order({}));
  });
});
