import { expect, onTestFinished, test } from "vitest";
import { Clock } from "./model/clock.js";
import { play } from "./model/play.js";
import { programOf } from "./model/program.js";

// For a longer search, or to replay one program, set SEED and RUNS in the environment.
const first = Number(process.env.SEED ?? 0);
const runs = Number(process.env.RUNS ?? 1500);
/**
 * In the first, a child times out behind a task that was granted a loan for its sake. In the others, a deadlock runs
 * through a task that stands at a cap while a named limit has closed.
 */
const RARE = process.env.SEED === undefined ? [599559, 324875, 838014, 863635, 1225564] : [];

test("under any mix of features every promise settles, no limit is passed, and no task waits in vain or starves", {
  timeout: 60_000 + 50 * runs,
}, async () => {
  const clock = new Clock();
  onTestFinished(clock.install());
  for (const seed of [...RARE, ...Array.from({ length: runs }, (_, run) => first + run)])
    expect(await play(programOf(seed), clock), `SEED=${seed} RUNS=1`).toEqual([]);
});

test("the search for a deadlock ends, where parents, request caps, both lanes and a limit wait in a circle", async () => {
  const clock = new Clock();
  onTestFinished(clock.install());
  const program = programOf(14238, [
    ...(["wrap", "auto", "tiers", "settling", "permits"] as const),
    ...(["promotions", "control", "nested", "timeouts", "backOffs"] as const),
  ]);
  expect(program.features).toEqual(expect.arrayContaining(["children", "caps", "lanes", "limits"]));
  expect(await play(program, clock)).toEqual([]);
});
