import { builtin } from "@dispatchq/core";
import { isWaiting, type Task } from "../task/task.js";
import type { Roster } from "./roster.js";

const MAX_NAMED = 5;

/** The tasks of each executor in which one has had to wait, until it has none left. */
let watched: Set<Roster<Task>> | undefined;

/** A deadlock among promises keeps no process alive. This makes sure that it does not end in silence. */
export function warnIfStuckAtExit(tasks: Roster<Task>): void {
  if (watched === undefined) builtin("node:process")?.on("beforeExit", warn);
  watched ??= new Set();
  watched.add(tasks);
}

export function stopWatching(tasks: Roster<Task>): void {
  watched?.delete(tasks);
}

function warn(): void {
  for (const list of watched ?? []) {
    const tasks = list.toArray();
    const stuck = tasks.filter(({ stage, outcome }) => stage === "running" && outcome === undefined);
    const waiting = tasks.filter(({ stage }) => isWaiting(stage)).length;
    if (stuck.length === 0 || waiting === 0) continue;
    const names = stuck.slice(0, MAX_NAMED).map(({ label }) => label);
    if (stuck.length > MAX_NAMED) names.push(`${stuck.length - MAX_NAMED} more`);
    builtin("node:process")?.emitWarning(
      `The process is exiting, but ${names.join(", ")} never finished, and ${waiting} waiting behind never started. ` +
        "A task that awaits executor.run keeps its slot and keys from the task that it awaits: use task.run or executor.wrap.",
      { code: "ERR_DEADLOCK" },
    );
  }
  watched?.clear();
}
