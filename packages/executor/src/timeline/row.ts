import type { Lane } from "@dispatchq/core";

/** A stretch of a task's life, in ms since the recording began. A back-off counts as waiting. */
export interface TimelineSpan {
  state: "waiting" | "running";
  start: number;
  end: number;
}

/** One task on a timeline. */
export interface TimelineRow {
  name: string;
  lane: Lane;
  composition: number;
  outcome: "completed" | "failed" | "shed" | "cancelled" | "unfinished";
  /** In order, with no gaps between them, and never empty. */
  spans: TimelineSpan[];
}
