import { SCANNED_LIST } from "./scanned-list.js";
import type { Policy } from "./simulation.js";

/** A terminal redraws one line; a log gets a new line, so less often. */
const REDRAW_MS = 1000;
const LOG_MS = 3000;
const SLOW_SECONDS = 5;
const CLEAR_LINE = "\r\x1b[K";
const REMEDY = "--backends twoLevel,ladder,orderedMap leaves it out.";
/** Why a queue may be slow. */
const SLOW: Record<string, string | undefined> = {
  linkedList: "searches for each task's place, so its time grows with the square of the tasks that it passes",
  [SCANNED_LIST]: "visits every task that a take skips, so its time grows with the square of the tasks",
};

const SEARCHING = "capped-fifo replays once for each cap that it tries. --cap N tries only that one.";

function whySlow(backend: string, { order, cap }: Policy): string | undefined {
  if (order === "capped-fifo" && cap === undefined) return SEARCHING;
  return SLOW[backend] && `${backend} ${SLOW[backend]}. ${REMEDY}`;
}

/** Reports on stderr how far a row has come, unless it ends first. Returns a function that stops. */
export function showProgress(backend: string, policy: Policy, fractionDone: () => number): () => void {
  const { stderr } = process;
  const start = performance.now();
  const clear = stderr.isTTY ? CLEAR_LINE : "";
  let explanation = whySlow(backend, policy);

  function report(): void {
    const seconds = (performance.now() - start) / 1000;
    if (explanation !== undefined && seconds >= SLOW_SECONDS) {
      stderr.write(`${clear}${explanation}\n`);
      explanation = undefined;
    }
    const done = `${Math.floor(100 * fractionDone())}% after ${Math.round(seconds)} s`;
    stderr.write(`${clear}${backend}, ${policy.order}: ${done}${stderr.isTTY ? "" : "\n"}`);
  }

  const timer = setInterval(report, stderr.isTTY ? REDRAW_MS : LOG_MS);
  return () => {
    clearInterval(timer);
    stderr.write(clear);
  };
}
