import type { Host } from "../task/context.js";
import type { Activity } from "./activity.js";
import type { Admission } from "./admission.js";
import type { Outcomes } from "./outcomes.js";
import type { Scheduler } from "./scheduler.js";

/** The parts of an executor that `compose` and `map` work with. */
export interface Services {
  readonly host: Host;
  readonly admission: Admission;
  readonly outcomes: Outcomes;
  readonly scheduler: Scheduler;
  readonly activity: Activity;
}
