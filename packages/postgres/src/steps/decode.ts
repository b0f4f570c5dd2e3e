import { fromJson } from "../jobs/json.js";
import { givenName } from "../jobs/names.js";
import type { JobError, Step } from "../types.js";
import type { StepRow } from "./protocol.js";

/** In the order in which they began. */
export function decodeSteps(rows: readonly StepRow[]): Step[] {
  return rows.toSorted((one, other) => one.startedAt - other.startedAt).map(decodeStep);
}

function decodeStep({ name, kind, isOver, startedAt, endsAt, event, child, result, error }: StepRow): Step {
  const end = endsAt === undefined ? undefined : new Date(endsAt);
  return {
    name: givenName(name),
    kind,
    state: error !== undefined ? "failed" : isOver ? "succeeded" : "waiting",
    startedAt: new Date(startedAt),
    endedAt: isOver ? end : undefined,
    until: isOver ? undefined : end,
    event: event === undefined ? undefined : givenName(event),
    job: child,
    result: fromJson(result ?? null),
    error: fromJson(error ?? null) as JobError | undefined,
  };
}
