import { expect, test } from "vitest";
import { counts, gate, range, runInOrder, setUp, until } from "./harness.js";

export function claiming(source) {
  test("the oldest composition goes first, across names, lanes and engines", async () => {
    const { queue, open } = await setUp(source);
    const old = await queue.newComposition();
    const young = await (await open()).newComposition();
    await queue.addMany([
      { name: "job", payload: 5 },
      { name: "other", payload: 3, composition: young, lane: "compute" },
      { name: "job", payload: 1, composition: old, engines: ["kvm"] },
      { name: "job", payload: 4, composition: young, key: "k" },
      { name: "other", payload: 2, composition: old },
      { name: "job", payload: 0, composition: -Number.MAX_SAFE_INTEGER },
    ]);
    const seen = [];
    const note = (payload) => seen.push(payload);
    queue.work({ job: note, other: note }, { concurrency: 1, engine: "kvm" });
    await counts(queue, { succeeded: 6 });
    expect(seen).toEqual(range(6));
  });

  test("an automatic composition is younger than every number that a caller has given", async () => {
    const { queue, open } = await setUp(source);
    await Promise.all([queue.add("job", 0), queue.add("job", 2, { composition: 1000 }), queue.add("job", 3)]);
    await queue.add("job", 1, { composition: 500 });
    await (await open()).add("job", 4);
    await queue.add("job", 5, { composition: 1e12 });
    const composition = await queue.newComposition();
    await queue.add("job", 7);
    await queue.add("job", 6, { composition });
    expect(await runInOrder(queue, 8)).toEqual(range(8));
  });

  test("the highest composition runs last, and does not use up the automatic numbers", async () => {
    const { queue } = await setUp(source);
    await queue.add("job", "last", { composition: Number.MAX_SAFE_INTEGER });
    await queue.add("job", "first");
    expect(await queue.newComposition()).toBe(3);
    expect(await runInOrder(queue, 2)).toEqual(["first", "last"]);
  });

  test("a job added to an old composition overtakes what is queued", async () => {
    const { queue } = await setUp(source);
    const composition = await queue.newComposition();
    await queue.addMany(["a", "b", "c"].map((payload) => ({ name: "job", payload })));
    const seen = [];
    const job = (payload) => seen.push(payload) === 1 && queue.add("job", "old", { composition });
    queue.work({ job }, { concurrency: 1, prefetch: 0 });
    await counts(queue, { succeeded: 4 });
    expect(seen).toEqual(["a", "old", "b", "c"]);
  });

  test("a worker claims only its names, its lane and its engine", async () => {
    const { queue } = await setUp(source);
    await queue.addMany([
      { name: "other", lane: "compute" },
      { name: "job" },
      { name: "job", lane: "compute", engines: ["wasm", "compute"] },
      { name: "job", payload: "listed", lane: "compute", engines: ["wasm", "kvm"] },
      { name: "job", payload: "any", lane: "compute" },
    ]);
    expect(await runInOrder(queue, 2, { lane: "compute", engine: "kvm" })).toEqual(["listed", "any"]);
    expect(await queue.stats()).toMatchObject({ queued: 3, succeeded: 2 });
  });

  test("a worker with no engine leaves the jobs that name one, and a worker may have several", async () => {
    const { queue } = await setUp(source);
    await queue.addMany(
      [["gpu"], ["kvm"], ["wasm"], undefined].map((engines, payload) => ({ name: "job", payload, engines })),
    );
    expect(await runInOrder(queue, 1)).toEqual([3]);
    expect(await runInOrder(queue, 2, { engine: ["wasm", "gpu"] })).toEqual([0, 2]);
  });

  test.for([
    ["in turn", (n) => n % 40],
    ["in blocks", (n) => Math.floor(n / 15)],
    ["mostly one", (n) => (n % 7 === 0 ? n % 40 : 0)],
  ])("jobs of many names, %s, are claimed oldest first", async ([, nameOf]) => {
    const { queue } = await setUp(source);
    await queue.addMany(range(600).map((n) => ({ name: `job ${nameOf(n)}`, payload: n })));
    const seen = [];
    queue.work(Object.fromEntries(range(40).map((n) => [`job ${n}`, (payload) => seen.push(payload)])));
    await counts(queue, { succeeded: 600 });
    expect(seen).toEqual(range(600));
    expect((await queue.get(590)).name).toBe(`job ${nameOf(589)}`);
    expect((await queue.stats({ name: "job 7" })).succeeded).toBe(
      range(600).filter((n) => nameOf(n) === 7).length,
    );
  });

  test("prefer takes nearby jobs first, but passes over the oldest at most maxSkips times", async () => {
    const { queue } = await setUp(source);
    const far = ["x", "y"].map((payload) => ({ name: "job", payload, locality: "there" }));
    await queue.addMany([...far, ...range(5).map((payload) => ({ name: "job", payload, locality: "here" }))]);
    const options = { prefer: "here", maxSkips: 3, prefetch: 0 };
    expect(await runInOrder(queue, 7, options)).toEqual([0, 1, 2, "x", 3, 4, "y"]);
  });

  test("several workers run each of many jobs once, with a token of its own", async () => {
    const { queue, open } = await setUp(source);
    const tokens = new Map();
    let [runs, completions] = [0, 0];
    await queue.addMany(range(3000).map((payload) => ({ name: "job", payload })));
    for (const each of [queue, await open(), await open()]) {
      each.on("complete", () => completions++);
      each.work({ job: (payload, { token }) => tokens.set(payload, token) && runs++ });
    }
    await until(() => expect(completions).toBe(3000));
    expect([runs, tokens.size, new Set(tokens.values()).size]).toEqual([3000, 3000, 3000]);
    expect(await queue.stats()).toMatchObject({ succeeded: 3000, running: 0 });
  });

  test("slow jobs are not prefetched, so a worker that joins late gets its share at once", async () => {
    const { queue, open } = await setUp(source);
    const end = gate();
    const started = [0, 0];
    const slow = (worker) => () => ++started[worker] && end.opened;
    await queue.addMany(range(40).map(() => ({ name: "slow" })));
    queue.work({ slow: slow(0) }, { concurrency: 10 });
    await until(() => expect(started[0]).toBe(10));
    expect(await queue.stats()).toMatchObject({ running: 10, queued: 30 });
    (await open()).work({ slow: slow(1) }, { concurrency: 10 });
    await until(() => expect(started).toEqual([10, 10]));
    end.open();
    await counts(queue, { succeeded: 40 });
  });

  test("a worker with more slots than one claim can fill fills them all without polling", async () => {
    const { queue } = await setUp(source, { poll: 600_000 });
    const end = gate();
    await queue.addMany(range(3500).map(() => ({ name: "slow" })));
    queue.work({ slow: () => end.opened }, { concurrency: 3500 });
    await counts(queue, { running: 3500 });
    end.open();
    await counts(queue, { succeeded: 3500 });
  });

  test("prefetched jobs are handed back when the slots stay busy", async () => {
    const { queue } = await setUp(source);
    const end = gate();
    await queue.addMany(range(60).map((payload) => ({ name: "job", payload })));
    queue.work({ job: (n) => n === 5 && end.opened }, { concurrency: 1 });
    await counts(queue, { succeeded: 5, running: 1, queued: 54 });
    end.open();
    await counts(queue, { succeeded: 60 });
  });
}
