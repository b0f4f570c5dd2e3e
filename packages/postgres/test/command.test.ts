import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test, vi } from "vitest";
import { run } from "../src/cli/run.js";
import { table } from "../src/cli/table.js";
import { Terminal } from "../src/cli/terminal.js";
import { clip } from "../src/cli/text.js";
import { duration } from "../src/inspect/words/index.js";
import { capture } from "./suite/terminal.js";

const BIN = fileURLToPath(new URL("../bin/dispatchq.js", import.meta.url));

test("as a process, it prints its help, and an error is one line and an exit code", async () => {
  const dispatchq = (...args) =>
    new Promise((resolve) =>
      execFile(process.execPath, [BIN, ...args], (error, stdout, stderr) =>
        resolve({ code: error?.code ?? 0, stdout, stderr }),
      ),
    );
  const directory = join(tmpdir(), `dispatchq-none-${process.pid}`);
  const [help, missing] = await Promise.all([
    dispatchq("--help"),
    dispatchq("status", "--directory", directory),
  ]);
  expect(help).toEqual({ code: 0, stdout: expect.stringMatching(/^Usage: .*\n {2}status /s), stderr: "" });
  expect(missing).toEqual({
    code: 1,
    stdout: "",
    stderr: expect.stringMatching(/^dispatchq: there is no queue.*\n$/),
  });
  expect(existsSync(directory)).toBe(false);
});

test.for([
  ["status", /set DATABASE_URL/],
  ["constructor", /no command "constructor"; choose from status, list/],
  ["status --wach", /'--wach'\n/],
  ["status --url a --directory b", /not both/],
  ["postgres://ada:secret@db/app", /no command "postgres:\/\/"/],
  ["show", /usage: dispatchq show ID/],
  ["show 0x10", /ID must be a whole number/],
  ["show 99999999999999999999", /ID must be a whole number/],
  ["list --state stuck", /--state must be one of queued/],
  ["list --limit", /--limit/],
  ["add mail {to}", /PAYLOAD must be JSON/],
  ["add mail 12345678901234567890", /would round; give 12345678901234567890 as text/],
  ["add mail --timeout soon", /--timeout must be a time/],
  ["add mail --run-at 2030-02-30T09:00Z", /--run-at must be a date/],
  ["add mail --run-at 2030-01-30T09:00", /--run-at must be a date/],
  ["limits tenant --rate 5", /--rate must be such as/],
  ["limits --concurrency 5", /give its NAME/],
  ["cancel --yes", /say which jobs/],
  ["cancel --name a --name b --yes", /only once/],
  ["retry 1 --name a", /ids or --name/],
  ["migrate --print --schema a\x1bb", /control characters/],
])("%j is refused in one line, before anything connects", async ([line, message]) => {
  vi.stubEnv("DATABASE_URL", "");
  const { result, stdout, stderr } = await capture(() => run(line.split(" ")));
  vi.unstubAllEnvs();
  expect([result, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(/^dispatchq: .*\n$/);
  expect(stderr).toMatch(message);
});

test("a long operation shows its progress on stderr, and a short one shows none", async () => {
  vi.useFakeTimers();
  const taking = (ms) =>
    capture(() =>
      new Terminal(false).showing("Retrying", async (onProgress) => {
        onProgress(5000, 20_000);
        vi.advanceTimersByTime(ms);
      }),
    );
  const [short, long] = [await taking(400), await taking(2000)];
  vi.useRealTimers();
  expect([short.stderr, long.stdout]).toEqual(["", ""]);
  expect(long.stderr).toContain("Retrying: 5,000 of 20,000 (2s)");
});

test("columns line up by what a terminal shows, and an empty one is left out", () => {
  const rows = [
    { name: "日本語", none: undefined, jobs: 1200 },
    { name: "e\u0301", none: undefined, jobs: 3 },
  ];
  expect(table(rows)).toEqual(["NAME     JOBS", "日本語  1,200", "e\u0301           3"]);
  expect([clip("日本語", 6), clip("日本語", 5), clip("x".repeat(1e6), 3)]).toEqual([
    "日本語",
    "日本…",
    "xx…",
  ]);
});

test("a duration is given in its two largest units", () => {
  const times = [0, 999, 1999, 60_000, 61_000, 3_659_000, 90_000_000];
  expect(times.map(duration)).toEqual(["0ms", "999ms", "1s", "1m", "1m 1s", "1h", "1d 1h"]);
});
