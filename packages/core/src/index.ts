export { unwatchAbort, watchAbort } from "./abort.js";
export { type Backend, type BackendFactory, checkBackendFactory, type Ticket } from "./backend.js";
export { Bitset } from "./bitset.js";
export {
  checkBoolean,
  checkChoice,
  checkComposition,
  checkDuration,
  checkFunction,
  checkInputs,
  checkInteger,
  checkLimit,
  checkNumber,
  checkObject,
  checkOptions,
  checkSignal,
  checkString,
  checkTask,
  checkTicket,
  describe,
  invalid,
  keyText,
  MAX_DELAY,
  timeLimit,
} from "./checks.js";
export { closeTimeout, closeWithin } from "./closing.js";
export { type AutoConcurrency, type Bounds, isOverload, readBounds } from "./concurrency.js";
export { AsyncContext, type AsyncStorage, builtin } from "./context.js";
export { callListener, Emitter, type Listener } from "./emitter.js";
export { DispatchError, type ErrorCode } from "./errors.js";
export { InterceptorSlot } from "./interceptor-slot.js";
export {
  type NamedLimit,
  type Rate,
  readLimit,
  readLimitKey,
  readRate,
  readUses,
  type Use,
  type UseOption,
  type Uses,
} from "./limits.js";
export { nextRealTurn, nextTurn, tidyLater } from "./next-turn.js";
export { Numbering } from "./numbering.js";
export { recording } from "./recording.js";
export {
  type Backoff,
  backoff,
  PermanentError,
  RetryAfterError,
  type RetryOptions,
  type RetryPolicy,
  retryDelay,
  retryPolicy,
} from "./retry.js";
export { checkEngines, checkLane, LANES, type Lane } from "./routing.js";
export { Tuner } from "./tuner.js";
export { checkUnchanged, WalkingBackend } from "./walking-backend.js";
