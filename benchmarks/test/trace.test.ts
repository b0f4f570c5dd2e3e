import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { recording } from "@dispatchq/core";
import { twoLevel } from "@dispatchq/two-level";
import { describe, expect, test } from "vitest";
import { builtInBackends } from "../src/backends.js";
import { seeded } from "../src/harness/index.js";
import { Lookup } from "../src/harness/lookup.js";
import { verdict } from "../src/suites/backends/trace/index.js";
import { parseTrace } from "../src/suites/backends/trace/read.js";
import { replayTrial } from "../src/suites/backends/trace/replay.js";
import { runNode, scratchFolder } from "./run-node.js";

/** Three queues of numbers too far apart for a heap's packed keys, with every kind of operation. */
function record() {
  let text = "";
  const create = recording(twoLevel, (line) => {
    text += line;
  });
  const queues = [create(), create(), create()];
  const random = seeded();
  for (let step = 0; step < 3000; step++) {
    const queue = queues[random.below(3)];
    const ticket = queue.push((random.below(400) - 200) * 2 ** 45, step);
    [() => queue.shift(), () => queue.peek(), () => queue.remove(ticket)][random.below(4)]?.();
  }
  return text;
}

function replay(text, backend) {
  const trial = replayTrial(parseTrace(text), () => backend());
  trial.check(trial.run());
  trial.close();
}

test.each(Object.entries(builtInBackends))("%s replays a recorded trace as the heap does", (_, backend) => {
  expect(() => replay(`${record()}remove 1\nremove 1\n`, backend)).not.toThrow();
});

test("a backend that gives the wrong task is caught", () => {
  const deaf = () => Object.assign(twoLevel(), { remove: () => true });
  expect(() => replay("push 1\npush 2\nremove 1\nshift", deaf)).toThrow("operation 4 gave the wrong task");
});

test("line ends, spaces, blank lines and comments make no difference", () => {
  const untidy = "# from production\r\n\r\n  push\t7 # the first\rpush  -2 \r\nremove 2\n\nshift";
  expect(parseTrace(untidy)).toEqual(parseTrace("push 7\npush -2\nremove 2\nshift\n"));
});

test.each([
  [
    "push 1\n\npop",
    'line 3: expected "push N", "shift", "peek", "remove N" or "queue N", in UTF-8; got "pop"',
  ],
  ["push 1\nshift 1", "line 2: expected"],
  ["push", "line 1: push takes one safe integer"],
  ["push 1.5", 'line 1: push takes one safe integer; got "push 1.5"'],
  ["push 1 2", "line 1: push takes one"],
  ["push 9007199254740993", "line 1: push takes one"],
  ["push 1\nremove 2", "line 2: remove takes the number of an earlier push, from 1 to 1"],
  ["push 1\nremove 0", "line 2: remove takes the number"],
  ["remove 1\npush 1", "line 1: remove comes before any push"],
  ["queue x", "line 1: queue takes one"],
  ["shift", "it has no push"],
])("the trace %j is refused", (text, message) => {
  expect(() => parseTrace(text)).toThrow(message);
});

test.each([
  [
    { twoLevel: 30, ladder: 10, flatqueue: 20 },
    /^Winner: ladder.*10 ns.*\n.*3× as fast as twoLevel.*\n.*2× as fast as flat/,
  ],
  [
    { twoLevel: 10, ladder: 20, flatqueue: 5 },
    /^Winner: twoLevel.*\nflatqueue, which is no backend, is 2× as fast/,
  ],
  [{ twoLevel: 10.2, ladder: 10 }, /It is level with twoLevel, the default\.$/],
  [{ flatqueue: 5 }, /no winner/],
])("the verdict on %j", (times, expected) => {
  const cases = Object.entries(times).map(([subject, ns]) => ({ subject, size: 1, status: "ok", ns }));
  expect(verdict(new Lookup([{ name: "trace", cases }]), 1)).toMatch(expected);
});

describe.concurrent("npm run bench -- backends --trace", () => {
  const folder = scratchFolder();
  const bench = (...args) => runNode("dist/main.js", folder, args);
  writeFileSync(join(folder, "my trace.txt"), `\uFEFF${record()}`);
  writeFileSync(join(folder, "broken.txt"), "push 1\n\u001b[2Jshift");
  writeFileSync(join(folder, "huge.txt"), "");
  truncateSync(join(folder, "huge.txt"), 2 ** 27);

  test("times every backend and the heap, and names the winner", async () => {
    const { code, stdout } = await bench("backends", "--trace", "my trace.txt", "--quick");
    expect(code).toBe(0);
    expect(stdout.match(/(?<=^ {2})\w+(?= +[\d.]+ .s)/gm)).toEqual([
      ...Object.keys(builtInBackends),
      "flatqueue",
    ]);
    expect(stdout).toMatch(/^Winner: \w+ is the fastest backend/m);
  });

  test.for([
    ["backends --trace broken.txt", "broken.txt: line 2: expected"],
    ["backends --trace absent.txt", "absent.txt: it cannot be read: no such file"],
    ["backends --trace .", "it is not a file"],
    ["backends --trace huge.txt", "over the limit of 64 MiB"],
    ["backends --trace broken.txt --publish", "--publish takes whole suites"],
    ["executor --trace broken.txt", "--trace goes with the backends suite"],
  ])("%s is refused in one line", async ([args, message], { expect }) => {
    const { code, stderr } = await bench(...args.split(" "));
    expect(code).toBe(2);
    expect(stderr).toContain(message);
    expect(stderr).toMatch(/^\P{Cc}+\n$/u);
  });
});
