import { getEventListeners } from "node:events";
import { Executor } from "../../src/index.js";
import type { Clock } from "./clock.js";
import { withInside } from "./invariant.js";
import { Player, step } from "./player.js";
import type { Program } from "./program.js";
import { Referee } from "./referee.js";

const ENDINGS = ["complete", "error", "shed", "cancel"] as const;
/** No timer of a program is this long, so a longer silence is a turn that had to lapse. */
const MAX_SILENCE = 500;

/** Plays a program to its end, and returns the rules that were broken. */
export async function play(program: Program, clock: Clock): Promise<string[]> {
  const inside = withInside(() => new Executor(program.settings));
  const { executor } = inside;
  const referee = new Referee(executor, program.settings.rate !== undefined);
  const player = new Player(executor, referee);
  const endings: number[] = [];
  if (program.listens) {
    for (const kind of ENDINGS) executor.on(kind, ({ id }) => endings.push(id));
    for (const kind of [...ENDINGS, "submit", "start", "retry", "settle", "release"] as const) {
      executor.on(kind, ({ name }) => name.startsWith("task") || player.checkContext(name, kind));
    }
  }
  // As a module that calls `wrap` while it loads.
  await executor.compose(() => {});
  for (const [number, { at, action }] of program.steps.entries())
    setTimeout(() => player.track(step.run(number, () => player.act(action))), at);
  setTimeout(() => {
    const { closeTimeout: timeout } = program;
    executor.resume();
    player.track(timeout === undefined ? executor.idle() : executor.close({ timeout }));
  }, program.endsAt);

  let last = clock.now;
  await clock.run((isStill) => {
    referee.faults.push(...inside.faults());
    referee.require(clock.now - last < MAX_SILENCE, "stalled");
    last = clock.now;
    if (isStill) referee.checkWaits(inside.namesWithTurn());
  });
  if (player.unsettled > 0 || executor.inspect().length > 0)
    return [`hangs: ${JSON.stringify(executor.inspect())}`, ...referee.faults];

  const { io, compute, limits = {} } = executor.stats();
  const left = [io, compute].flatMap(({ queued, running }) => [queued, running]);
  left.push(...Object.values(limits).flatMap(({ inUse, running, waiting }) => [inUse, running, waiting]));
  left.push(...player.controllers.map(({ signal }) => getEventListeners(signal, "abort").length));
  referee.require(!left.some(Boolean), `left behind: ${left}`);
  const endsOnce =
    endings.length === io.submitted + compute.submitted && new Set(endings).size === endings.length;
  referee.require(!program.listens || endsOnce, "a task did not end exactly once");
  if (referee.faults.length > 0 || executor.closed) return referee.faults;
  referee.require(await isAsNew(executor, clock), "a slot, a key or room has leaked");
  return referee.faults;
}

/** Exactly as much fits as in a new executor. */
async function isAsNew(executor: Executor, clock: Clock) {
  executor.configure({ io: { concurrency: 2 }, queueLimit: 2, overflow: "reject", rate: null });
  const work = () => new Promise((resolve) => setTimeout(resolve, 1));
  const all = Promise.allSettled(
    [0, 1, 2, 3, 4].map((key) => executor.compose(({ run }) => run(work, { key }))),
  );
  await clock.run();
  return (await all).findIndex(({ status }) => status === "rejected") === 4;
}
