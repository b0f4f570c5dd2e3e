import type { TimelineRow } from "./row.js";

/** One entry of the Trace Event Format. Its times are in µs. */
interface TraceEvent {
  name: string;
  /** `M` is metadata, and `X` a slice with a duration. */
  ph: "M" | "X";
  pid: number;
  tid?: number;
  cat?: string;
  ts?: number;
  dur?: number;
  args: Record<string, string | number>;
}

/** Trace-event JSON in which each task is a thread, so that a viewer gives it a track of its own. */
export function toTrace(rows: readonly TimelineRow[]): string {
  const pid = 1;
  const traceEvents: TraceEvent[] = [{ name: "process_name", ph: "M", pid, args: { name: "dispatchq" } }];
  for (const [index, { name, lane, composition, outcome, spans }] of rows.entries()) {
    // The thread whose id equals the process's would be shown as its main thread.
    const tid = pid + 1 + index;
    const args = { task: name, composition, outcome };
    traceEvents.push({ name: "thread_name", ph: "M", pid, tid, args: { name } });
    traceEvents.push({ name: "thread_sort_index", ph: "M", pid, tid, args: { sort_index: index } });
    for (const { state, start, end } of spans) {
      const ts = microseconds(start);
      traceEvents.push({ name: state, ph: "X", pid, tid, cat: lane, ts, dur: microseconds(end) - ts, args });
    }
  }
  return JSON.stringify({ traceEvents, displayTimeUnit: "ms" });
}

function microseconds(ms: number): number {
  return Math.round(ms * 1000);
}
