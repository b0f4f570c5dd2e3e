import fc from "fast-check";
import { expect, test } from "vitest";
import { Conflicts, claimOf } from "../src/index.js";

function table(tasks) {
  const conflicts = new Conflicts<string>();
  const places = {};
  for (const [name, { key, path }] of Object.entries<{ key?; path? }>(tasks)) {
    places[name] = conflicts.enter(name, claimOf(key, path));
  }
  const free = Object.keys(places).filter((name) => !places[name].blocked);
  return { conflicts, free, leave: (name) => conflicts.leave(places[name]) };
}

test("overlapping key sets go in submission order", () => {
  const { free, leave } = table({
    ab: { key: ["a", "b"] },
    bc: { key: ["b", "c"] },
    cd: { key: ["c", "d"] },
  });
  expect([free, leave("ab"), leave("bc"), leave("cd")]).toEqual([["ab"], ["bc"], ["cd"], []]);
});

test("keys named in opposite orders do not deadlock", () => {
  const { free, leave } = table({ ab: { key: ["a", "b"] }, ba: { key: ["b", "a"] } });
  expect([free, leave("ab")]).toEqual([["ab"], ["ba"]]);
});

test("a parent waits for an earlier child and holds back a later one, but not a longer name", () => {
  const { free, leave } = table({
    x: { path: "/a/x" },
    a: { path: "/a" },
    y: { path: "/a/y" },
    ab: { path: "/ab" },
  });
  expect([free, leave("x"), leave("a")]).toEqual([["x", "ab"], ["a"], ["y"]]);
});

test("a key never conflicts with a path, and keys keep their case", () => {
  const { free } = table({ p: { path: "/a" }, k: { key: "/a" }, upper: { key: "/A" }, root: { key: "/" } });
  expect(free).toEqual(["p", "k", "upper", "root"]);
});

test("a task that leaves while it waits frees those that only it held back, once", () => {
  const { leave } = table({
    x: { path: "/a/x" },
    a: { path: "/a" },
    y: { path: "/a/y" },
    x2: { path: "/a/x" },
  });
  expect([leave("a"), leave("a"), leave("x")]).toEqual([["y"], [], ["x2"]]);
});

test("200,000 tasks behind the root are freed at once, and leave nothing", () => {
  const conflicts = new Conflicts<number>();
  const root = conflicts.enter(-1, claimOf(undefined, ""));
  const places = Array.from({ length: 200_000 }, (_, i) => conflicts.enter(i, claimOf(undefined, `/${i}`)));
  expect(conflicts.waitsFor().get(199_999)).toEqual([-1]);
  expect(conflicts.leave(root)).toHaveLength(200_000);
  for (const place of places) conflicts.leave(place);
  expect(conflicts.size).toBe(0);
});

test("beside a task that stays, those that come and go leave no memory, and its ancestors stay locked", () => {
  const conflicts = new Conflicts<number>();
  conflicts.enter(-1, claimOf(undefined, "/a/b"));
  conflicts.enter(-2, claimOf(undefined, "/c"));
  const liveBytes = () => {
    gc();
    return process.memoryUsage().heapUsed;
  };
  const before = liveBytes();
  conflicts.enter(-3, claimOf(undefined, "/c/d"));
  for (let i = 0; i < 100_000; i++) conflicts.leave(conflicts.enter(i, claimOf(i, `/c/${i}`)));
  expect(liveBytes() - before).toBeLessThan(1_000_000);
  expect([conflicts.size, conflicts.enter(0, claimOf(undefined, "/a")).blocked]).toEqual([5, true]);
});

test("a place that is kept after leaving keeps no other task alive", async () => {
  const conflicts = new Conflicts<object>();
  const kept = conflicts.enter({}, "k");
  const later = new WeakRef({});
  const pass = (place) => [kept, place].map((each) => conflicts.leave(each).length);
  expect(pass(conflicts.enter(later.deref(), "k"))).toEqual([1, 0]);
  await new Promise(setImmediate);
  gc();
  expect([later.deref(), kept.blocked]).toEqual([undefined, false]);
});

test("agrees with comparing every pair of readers and writers, whatever enters and leaves", () => {
  const segments = fc.array(fc.constantFrom("a", "b", "ab"), { maxLength: 3 });
  const keys = fc.array(fc.constantFrom(1, "1", "a", "A", "/a", "#/a"), { maxLength: 2 });
  const paths = fc.array(segments, { maxLength: 2 });
  const names = fc.oneof(
    fc.constant({ keys: [], paths: [] }),
    fc.record({ keys, paths }),
    fc.record({ keys: fc.constant([]), paths }),
  );
  const enter = fc.record({ writes: names, reads: names });
  const under = (a, b) => b.every((segment, i) => a[i] === segment);
  const meet = (a, b) =>
    a.keys.some((x) => b.keys.some((y) => `${x}` === `${y}`)) ||
    a.paths.some((x) => b.paths.some((y) => under(x, y) || under(y, x)));
  const clash = (a, b) => meet(a.writes, b.writes) || meet(a.writes, b.reads) || meet(a.reads, b.writes);
  const option = (values) => (values.length > 1 ? values : values[0]);

  const property = fc.property(fc.array(fc.oneof(enter, enter, fc.nat()), { size: "large" }), (steps) => {
    const conflicts = new Conflicts<number>();
    const live = [];
    const blockers = (task) =>
      live.filter((other) => other.id < task.id && clash(other, task)).map(({ id }) => id);
    for (const [id, step] of steps.slice(0, 40).entries()) {
      if (typeof step !== "number") {
        const options = ({ keys, paths }) => [option(keys), option(paths.map((path) => path.join("/")))];
        const claim = claimOf(...options(step.writes), ...options(step.reads));
        if (claim !== undefined) live.push({ ...step, id, place: conflicts.enter(id, claim) });
      } else if (live.length > 0) {
        const blocked = live.filter((task) => task.place.blocked);
        const [gone] = live.splice(step % live.length, 1);
        const freed = blocked.filter((task) => task !== gone && blockers(task).length === 0);
        expect(conflicts.leave(gone.place)).toEqual(freed.map((task) => task.id));
      }
      for (const task of live.filter(({ place }) => place.blocked)) {
        const ahead = (ids) =>
          ids.length === 0
            ? []
            : [...ids, ...ahead([...new Set(live.filter(({ id }) => ids.includes(id)).flatMap(blockers))])];
        expect(ahead(blockers(task))).toContain(conflicts.oneAheadOf(task.place));
      }
      const [all, two] = [conflicts.waitsFor(), conflicts.waitsFor(2)];
      expect(live.map(({ id, place }) => [place.blocked, all.get(id) ?? [], two.get(id) ?? []])).toEqual(
        live.map(blockers).map((ids) => [ids.length > 0, ids, ids.slice(0, 2)]),
      );
    }
    for (const { place } of live) conflicts.leave(place);
    expect(conflicts.size).toBe(0);
  });
  fc.assert(property, { seed: 4, numRuns: 200 });
});
