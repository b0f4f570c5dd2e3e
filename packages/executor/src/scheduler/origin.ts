import type { Host, Owner } from "../task/context.js";
import { currentRequest } from "../task/current.js";
import type { CheckedOptions } from "../task/options.js";
import type { Scope } from "../task/scope.js";
import { Attempt, type Origin, type Request, type Task } from "../task/task.js";

/** The origin of a new task: a child of a task, a task of a request, one that joins the current request, or none. */
export function originOf(owner: Owner | undefined, options: CheckedOptions, host: Host): Origin | undefined {
  if (owner instanceof Attempt) return childOf(owner);
  const request = owner ?? (options.isNumbered ? undefined : currentRequest(host));
  return request && taskOf(request, owner);
}

function taskOf(request: Request, owner: Request | undefined): Origin {
  owner?.catchUp();
  return {
    owner,
    index: -1,
    isChild: false,
    request,
    composition: request.composition,
    priority: request.priority,
    cap: owner?.cap,
    keyHolder: undefined,
    signal: undefined,
  };
}

function childOf(attempt: Attempt): Origin {
  const { task: parent } = attempt;
  const { origin } = parent;
  // A callback that a finished parent left behind may still submit children. They go to what is left above it.
  let owner: Scope<Task> | undefined = attempt;
  while (owner instanceof Attempt && owner.task.stage === "done" && !owner.isAborted)
    owner = owner.task.origin?.owner;
  owner?.catchUp();
  return {
    owner,
    index: -1,
    isChild: true,
    request: origin?.request,
    composition: parent.composition,
    priority: parent.priority,
    cap: origin?.cap,
    keyHolder: parent.options.claim === undefined ? origin?.keyHolder : parent,
    signal: owner instanceof Attempt ? (owner.task.options.signal ?? owner.task.origin?.signal) : undefined,
  };
}
