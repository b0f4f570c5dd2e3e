import { checkOptions, type DispatchError, describe } from "@dispatchq/core";
import { checkSpan } from "../jobs/conditions.js";
import { storedName } from "../jobs/names.js";
import type { WaitForOptions } from "../types.js";
import type { WaitWrite } from "./protocol.js";

// Each of these checks the arguments of one kind of wait. `label` names its step.

export type Wait = Omit<WaitWrite, "name" | "age">;

export function sleepFor(label: string, ms: number): Wait {
  checkSpan(`the time of ${label}`, ms);
  return { kind: "sleep", ms };
}

export function waitForEvent(label: string, event: string, options: WaitForOptions): Wait {
  checkOptions(`the options of ${label}`, options, ["step", "timeout"]);
  const stored = storedName(`the event of ${label}`, event);
  return {
    kind: "event",
    event: stored,
    ...timeoutOf(label, options.timeout, `no event ${describe(event)} came`),
  };
}

/** It lacks its `row`. */
export function waitForCall(
  label: string,
  { timeout, signal }: { timeout?: number; signal?: unknown },
): Wait {
  if (signal !== undefined)
    throw new TypeError(`${label} cannot take a signal, which would not outlast this run`);
  return { kind: "call", ...timeoutOf(label, timeout, "its job did not end") };
}

function timeoutOf(label: string, timeout = Infinity, what: string): Pick<Wait, "ms" | "error"> {
  if (timeout !== Infinity) checkSpan(`the timeout of ${label}`, timeout);
  const error: Pick<DispatchError, "name" | "code" | "message"> = {
    name: "DispatchError",
    code: "ERR_TIMEOUT",
    message: `${label}: ${what} within ${timeout} ms`,
  };
  return { ms: timeout === Infinity ? undefined : timeout, error: JSON.stringify(error) };
}
