import type { Host, Owner } from "../task/context.js";
import { currentOwner, currentRequest } from "../task/current.js";
import type { Terms } from "../task/options.js";
import type { Scope } from "../task/scope.js";
import { Attempt, type Lender, NOTHING_HELD, type Origin, type Request, type Task } from "../task/task.js";

/** The origin of a new task: a child of a task, a task of a request, one that joins the current request, or none. */
export function originOf(owner: Owner | undefined, terms: Terms, host: Host): Origin | undefined {
  if (owner instanceof Attempt) return childOf(owner, host);
  const asker = terms.lane === "permits" && !terms.isNumbered ? currentOwner(host) : undefined;
  // A permit may outlive the task that asks for it, so only that task's wait for it ties them.
  if (asker instanceof Attempt) return memberOf(asker.task, asker.task.origin?.request, host.lenderOf(asker));
  owner?.catchUp();
  const request = owner ?? (terms.isNumbered ? undefined : currentRequest(host));
  return request && memberOf(request, request, request.caller?.task && request.caller, owner);
}

/** A task that is nobody's child, and has the place in line of a request or of another task. */
function memberOf(
  { composition, priority }: Request | Task,
  request: Request | undefined,
  lender: Lender | undefined,
  owner?: Request,
): Origin {
  return {
    owner,
    index: -1,
    isChild: false,
    request,
    composition,
    priority,
    cap: owner?.cap,
    lender,
    held: NOTHING_HELD,
    keyHolder: undefined,
    signal: undefined,
  };
}

function childOf(attempt: Attempt, host: Host): Origin {
  const { task: parent } = attempt;
  const { origin } = parent;
  // A callback that a finished parent left behind may still submit children. They go to what is left above it.
  let owner: Scope<Task> | undefined = attempt;
  while (owner instanceof Attempt && owner.task.stage === "done" && !owner.isAborted)
    owner = owner.task.origin?.owner;
  owner?.catchUp();
  const lender = owner instanceof Attempt && owner.isRunning ? host.lenderOf(owner) : undefined;
  return {
    owner,
    index: -1,
    isChild: true,
    request: origin?.request,
    composition: parent.composition,
    priority: parent.priority,
    cap: origin?.cap,
    lender,
    held: attempt.lender?.held ?? origin?.held ?? NOTHING_HELD,
    keyHolder: parent.terms.hasClaim ? parent : origin?.keyHolder,
    signal: owner instanceof Attempt ? (owner.task.terms.signal ?? owner.task.origin?.signal) : undefined,
  };
}
