import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { runNode, scratchFolder } from "../run-node.js";

const folder = scratchFolder();
const bench = (...args: string[]) => runNode("test/fixtures/bench.js", folder, args);
const save = (name: string, text: string) => writeFileSync(join(folder, name), text);

function saveResults(name: string, times: Record<string, number>) {
  const cases = Object.entries(times).map(([subject, ns]) => ({
    subject,
    size: 1,
    status: "ok",
    ns,
    spread: 0.01,
    samples: 5,
  }));
  save(
    name,
    JSON.stringify({
      format: 1,
      suites: [{ name: "toy", workloads: [{ name: "fine", cases }] }],
      notRun: [],
    }),
  );
}

save("mine.mjs", "export const sortedArray = () => ({ shift() {} });");
save("no-backend.mjs", "export const size = 1;");
save("other.json", "{}");

describe.concurrent("npm run bench", () => {
  test("runs each subject in its own process, reports what is over budget, and judges the targets", async () => {
    const { code, stdout, stderr } = await bench("toy/fine,slow", "workflows", "--out", "new/out.json");
    expect(code).toBe(0);
    expect(stderr).toContain("[4/4] toy/slow/spins at 2: over budget");
    expect(stdout).toMatch(/spins +over budget +over budget/);
    expect(stdout).toContain("workflows: not run: give it a folder");

    const { suites, notRun } = JSON.parse(readFileSync(join(folder, "new/out.json"), "utf8"));
    const [{ workloads, targets, versions, machine, scope }] = suites;
    const [first, second] = workloads[0].cases;
    expect(first).toMatchObject({ subject: "first", status: "ok", samples: 3, spread: expect.any(Number) });
    expect(first.figures.id).not.toBe(second.figures.id);
    expect(targets.map(({ status }) => status)).toEqual(["met", "missed", "missed", "not measured"]);
    expect(versions).toEqual({ node: process.versions.node, denque: expect.stringMatching(/^\d/) });
    expect([scope, machine.cores > 0, notRun[0].name]).toEqual(["filtered", true, "workflows"]);
  });

  test("a wrong output, an error, an exit or a stall fails the run, and the other cases still run", async () => {
    const { code, stderr } = await bench("toy/faulty");
    expect(code).toBe(1);
    expect(stderr).toMatch(/wrong sum.*broken subject.*with no result.*with no result/s);
    expect(stderr.match(/^failed: /gm)).toHaveLength(4);
  });

  test("runs a user's backend, at a size of their choice", async () => {
    const { code, stderr } = await bench("toy/back*/sortedArray", "--backend", "mine.mjs", "--size", "7");
    expect(code).toBe(0);
    expect(stderr).toMatch(/^\[1\/1\] toy\/backends\/sortedArray at 7: \d/);
  });

  test("compares two result files", async () => {
    saveResults("old.json", { a: 100, b: 100, c: 100, gone: 1 });
    saveResults("new.json", { a: 50, b: 102, c: 300 });
    const { stdout } = await bench("--compare", "old.json", "new.json");
    expect(stdout).toMatch(/fine\/a .* 2× faster\n.*fine\/b .* within noise\n.*fine\/c .* 3× slower\n\n/);
  });

  test.for([
    ["--fast", "Unknown option '--fast'"],
    ["toy/fine toy/typo", 'no case matches "toy/typo"'],
    ["--size 0", "--size must be a whole number"],
    ["--publish --quick", "--publish takes whole suites"],
    ["--publish toy/fine", "--publish takes whole suites"],
    ["--compare other.json", "--compare takes two result files"],
    ["--compare other.json other.json", "other.json: not a results file"],
    ["--backend no-backend.mjs", "must export a function that returns a backend"],
    ["--redis localhost", "--redis must be a URL"],
    ["--postgres localhost", "--postgres must be a URL"],
    ["--traces absent", "--traces: ENOENT"],
    ["toy/fine --out other.json/out.json", "--out: "],
  ])("refuses %s in one line", async ([args, cause]) => {
    const { code, stdout, stderr } = await bench(...args.split(" "));
    expect([code, stdout]).toEqual([2, ""]);
    expect(stderr).toContain(cause);
    expect(stderr).toMatch(/^bench: .+\n$/);
  });
});
