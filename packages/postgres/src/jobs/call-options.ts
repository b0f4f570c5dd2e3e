import { checkDuration, checkOptions, checkSignal } from "@dispatchq/core";
import type { AddOptions, CallOptions, JobOptions } from "../types.js";
import { JOB_OPTIONS, type Parent } from "./encode.js";

const CALL_OPTIONS = [...JOB_OPTIONS, "signal"];
const CHILD_OPTIONS = [...CALL_OPTIONS, "step"].filter(
  (option) => !["composition", "unique", "coalesce", "reschedule"].includes(option),
);

/** Parts the options of a call into the job's, which `encodeJob` checks, and those of the wait. */
export function readCall(
  options: CallOptions,
  parent: Parent | undefined,
): { job: JobOptions; signals: AbortSignal[]; timeout: number | undefined } {
  if ((options as AddOptions | null)?.client !== undefined) {
    throw new TypeError("call cannot take a client: no worker sees the job until that transaction commits");
  }
  checkOptions("options", options, parent === undefined ? CALL_OPTIONS : CHILD_OPTIONS);
  const { signal, timeout, ...job } = options;
  if (signal !== undefined) checkSignal(signal);
  if (timeout !== undefined) checkDuration("timeout", timeout);
  return { job, signals: [signal, parent?.signal].filter((each) => each !== undefined), timeout };
}
