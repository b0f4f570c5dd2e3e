import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";

const root = new URL("../..", import.meta.url);
const node = (...args) =>
  execFileSync(process.execPath, args, { cwd: root, encoding: "utf8", stdio: "pipe" });

test("the backend passes checkBackend, and orders tasks in Executor and in p-queue", () => {
  const output = node("examples/dist/own-backend/main.js");
  expect(output).toMatch(/kept the contract in \d+ programs/);
  expect(output).toMatch(/Executor: +1 1 2 3\np-queue: +1 1 2 3/);
});

test("the backend enters the benchmark suite", () => {
  const backend = "examples/dist/own-backend/sorted-array.js";
  const output = node(
    "benchmarks/dist/main.js",
    "backends/interleaved/sortedArray",
    "--quick",
    "--size",
    "100",
    "--backend",
    backend,
  );
  expect(output).toMatch(/sortedArray +\d/);
});
