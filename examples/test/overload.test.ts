import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";

const run = (requests: string) =>
  execFileSync(process.execPath, ["examples/dist/overload/main.js", requests], {
    cwd: new URL("../..", import.meta.url),
    encoding: "utf8",
    stdio: "pipe",
  });

test("every request is answered under each policy, and only shedding turns any away", () => {
  const rows = [...run("60").matchAll(/│ +([a-z][a-z, -]+?) +│ +(\d+) +│ +(\d+) +│ +\d+ +│ +\d+ +│/g)];
  expect(
    rows.map(([, name, completed, shed]) => [name, Number(completed) + Number(shed), shed !== "0"]),
  ).toEqual([
    ["fifo", 60, false],
    ["oldest-first", 60, false],
    ["fifo, shedding", 60, true],
    ["oldest-first, shedding", 60, true],
  ]);
});

test("a bad count is refused", () => {
  expect(() => run("many")).toThrow("requests must be an integer from 1 to 1000; got many");
});
