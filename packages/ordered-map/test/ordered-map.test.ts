import { readdirSync, readFileSync } from "node:fs";
import { checkBackend } from "@dispatchq/conformance";
import fc from "fast-check";
import { expect, test } from "vitest";
import { orderedMap } from "../src/index.js";

test("keeps the backend contract", async () => {
  expect(await checkBackend(orderedMap)).toMatchObject({ releaseChecked: true });
});

test("a ticket is opaque: only the one that push returned removes its task", () => {
  const queue = orderedMap();
  const ticket = queue.push(1, "a");
  expect(JSON.stringify(ticket)).toBe("{}");
  expect([structuredClone(ticket), ticket].map((claim) => queue.remove(claim))).toEqual([false, true]);
});

test("every snapshot stays as the queue was, whatever follows", () => {
  const change = fc.tuple(
    fc.constantFrom("push", "push", "push", "shift", "take", "removeComposition"),
    fc.nat(30),
  );
  const property = fc.property(fc.array(change, { maxLength: 150, size: "max" }), (changes) => {
    const queue = orderedMap<number>();
    const history = changes.map(([method, number], index) => {
      if (method === "take") queue.take((task) => task % 31 === number);
      else queue[method](number, index);
      return { snapshot: queue.snapshot(), tasks: [...queue] };
    });
    queue.clear();
    const read = history.map(({ snapshot }) => [snapshot.size, snapshot.peek(), ...snapshot].join());
    expect(read).toEqual(history.map(({ tasks }) => [tasks.length, tasks[0], ...tasks].join()));
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test("the queue may change while a snapshot is iterated", () => {
  const queue = orderedMap<string>();
  queue.push(2, "b");
  queue.push(1, "a");
  const snapshot = queue.snapshot();
  for (const task of snapshot) queue.push(0, task.toUpperCase());
  expect([...queue]).toEqual(["A", "B", "a", "b"]);
  expect([...snapshot]).toEqual(["a", "b"]);
});

test("a snapshot is read-only", () => {
  const snapshot = orderedMap().snapshot();
  expect(() => Object.assign(snapshot, { size: 1 })).toThrow(TypeError);
  expect(snapshot).not.toHaveProperty("shift");
});

test("the published types do not need the tree's", () => {
  const dist = new URL("../dist/", import.meta.url);
  const types = readdirSync(dist).filter((file) => file.endsWith(".d.ts"));
  expect(types).toContain("ordered-map.d.ts");
  for (const file of types) expect(readFileSync(new URL(file, dist), "utf8")).not.toContain("functional-red");
});
