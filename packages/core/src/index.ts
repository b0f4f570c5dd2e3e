export { unwatchAbort, watchAbort } from "./abort.js";
export type { Backend, BackendFactory, Ticket } from "./backend.js";
export {
  checkBoolean,
  checkChoice,
  checkComposition,
  checkDuration,
  checkFunction,
  checkInputs,
  checkInteger,
  checkLimit,
  checkObject,
  checkOptions,
  checkSignal,
  checkString,
  checkTask,
  checkTicket,
  describe,
  invalid,
  timeLimit,
} from "./checks.js";
export { AsyncContext } from "./context.js";
export { Emitter, type Listener } from "./emitter.js";
export { DispatchError, type ErrorCode } from "./errors.js";
export { nextTurn } from "./next-turn.js";
export { Numbering } from "./numbering.js";
export { backoff, type RetryOptions, type RetryPolicy, retryPolicy } from "./retry.js";
export { checkEngines, checkLane, LANES, type Lane } from "./routing.js";
export { checkUnchanged, WalkingBackend } from "./walking-backend.js";
