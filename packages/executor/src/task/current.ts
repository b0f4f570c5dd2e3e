import { type AsyncStorage, builtin } from "@dispatchq/core";
import type { ComposeRequest, TaskContext } from "../api/tasks.js";
import type { Host, Owner } from "./context.js";
import type { Attempt, Request } from "./task.js";

/** Where some code runs, as one executor sees it. */
export interface Frame {
  readonly host: Host;
  readonly request: Request | undefined;
  /** These two are unset when its function ends: a promise keeps the frame that it was made in, and must not keep the task too. */
  attempt: Attempt | undefined;
  context: TaskContext | undefined;
}

/**
 * All executors share one storage, with a frame each, and the first to need it makes it. Before Node 24, each storage
 * that is in use slows down every promise in the process.
 */
let storage: AsyncStorage<readonly Frame[]> | undefined;
const Storage = builtin("node:async_hooks")?.AsyncLocalStorage;

/** From now on, each task that an executor starts is current to its own code. */
export function trackCurrent(host: Host): void {
  if (Storage === undefined) return;
  storage ??= new Storage();
  host.tracksCurrent = true;
}

/** The request that a call from the calling code joins. */
export function currentRequest(host: Host): Request | undefined {
  let request = frameOf(host)?.request;
  while (request !== undefined && !request.isOpen) request = request.outer;
  return request;
}

/** An aborted request stays current until its body ends, so that it can refuse the body's further steps. */
export function currentOwner(host: Host): Owner | undefined {
  const frame = frameOf(host);
  return frame?.attempt ?? (frame?.request?.isRunning ? frame.request : frame && currentRequest(host));
}

export function currentContext(host: Host): TaskContext | ComposeRequest | undefined {
  return frameOf(host)?.context ?? (currentOwner(host) as Request | undefined)?.context;
}

/** Calls a request's body, with the request as the current one. */
export function runBody(
  host: Host,
  request: Request,
  body: (request: ComposeRequest) => unknown,
): Promise<unknown> {
  const call = (): Promise<unknown> => Promise.resolve(body(request.context));
  trackCurrent(host);
  if (storage === undefined) return call();
  return storage.run(
    framesWith({ host, request, attempt: undefined, context: undefined }, storage.getStore()),
    call,
  );
}

/** Makes an attempt the current one. Call it in its task's own scope. */
export function enterAttempt(host: Host, attempt: Attempt, context: TaskContext): Frame {
  const frames = storage?.getStore();
  const request = attempt.task.origin?.request ?? frameIn(frames, host)?.request;
  const frame = { host, request, attempt, context };
  storage?.enterWith(framesWith(frame, frames));
  return frame;
}

function frameOf(host: Host): Frame | undefined {
  return host.tracksCurrent ? frameIn(storage?.getStore(), host) : undefined;
}

function frameIn(frames: readonly Frame[] | undefined, host: Host): Frame | undefined {
  if (frames !== undefined) for (const frame of frames) if (frame.host === host) return frame;
  return undefined;
}

/** Other executors' frames stay, unless they have ended. */
function framesWith(frame: Frame, others: readonly Frame[] | undefined): Frame[] {
  const frames = [frame];
  if (others === undefined) return frames;
  for (const other of others) {
    const { host, attempt, request } = other;
    if (host !== frame.host && (attempt !== undefined || request?.isRunning || request?.outer?.isOpen))
      frames.push(other);
  }
  return frames;
}
