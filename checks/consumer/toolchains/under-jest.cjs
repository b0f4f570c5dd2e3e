const { dashboard } = require("@dispatchq/dashboard");
const { PostgresQueue } = require("@dispatchq/postgres");
const { Threads } = require("@dispatchq/threads");
const { DispatchError, Executor } = require("dispatchq");

afterEach(() => jest.useRealTimers());

test("an executor follows Jest's fake timers", async () => {
  jest.useFakeTimers();
  const outcome = new Executor()
    .run(() => new Promise(() => {}), { timeout: 60_000 })
    .catch((error) => error);
  await jest.advanceTimersByTimeAsync(60_000);
  expect(await outcome).toBeInstanceOf(DispatchError);
});

test("threads run, and their errors are of the test's own classes", async () => {
  const threads = new Threads(new Executor(), require.resolve("./work.mjs"));
  expect(await threads.map("keptLength", [{}, {}]).toArray()).toEqual([undefined, undefined]);
  await expect(threads.run("absent")).rejects.toThrow(TypeError);
  await threads.close();
});

test("the PostgreSQL queue runs, and its dashboard", async () => {
  const queue = await PostgresQueue.open({ url: process.env.DATABASE_URL, schema: `jest_${process.pid}` });
  queue.work({ echo: async (payload) => payload });
  expect(await queue.call("echo", { n: 1 })).toEqual({ n: 1 });
  const page = await dashboard(queue, { authorize: () => "read" }).fetch(new Request("http://localhost/"));
  expect(await page.text()).toContain("echo");
  await queue.close();
}, 60_000);
