import { type AsyncStorage, builtin } from "@dispatchq/core";
import type { ComposeRequest, TaskContext } from "../api/tasks.js";
import type { Host } from "./context.js";
import type { Request } from "./task.js";

/** Where some code runs, as one executor sees it. */
export interface Frame {
  readonly host: Host;
  readonly request: Request;
  /** Unset when its function ends: a promise keeps the frame that it was made in, and must not keep the task too. */
  task: TaskContext | undefined;
}

/**
 * All executors share one storage, with a frame each, and the first `compose` makes it. Before Node 24, each storage that is in use
 * slows down every promise in the process.
 */
let storage: AsyncStorage<readonly Frame[]> | undefined;
const Storage = builtin("node:async_hooks")?.AsyncLocalStorage;

/** The request that a call from the calling code joins. */
export function currentRequest(host: Host): Request | undefined {
  let request = frameOf(host, storage?.getStore())?.request;
  while (request !== undefined && !request.isOpen) request = request.outer;
  return request;
}

/** An aborted request stays current until its body ends, so that it can refuse the body's further steps. */
export function currentContext(host: Host): TaskContext | ComposeRequest | undefined {
  const frame = frameOf(host, storage?.getStore());
  if (frame?.task !== undefined) return frame.task;
  return (frame?.request.isRunning ? frame.request : currentRequest(host))?.context;
}

/** Calls a request's body, with the request as the current one. */
export function runBody(
  host: Host,
  request: Request,
  body: (request: ComposeRequest) => unknown,
): Promise<unknown> {
  const call = (): Promise<unknown> => Promise.resolve(body(request.context));
  if (Storage === undefined) return call();
  storage ??= new Storage();
  return storage.run(framesWith({ host, request, task: undefined }, storage.getStore()), call);
}

/** Makes a task the current one, if it has a request or was submitted inside one. Call it in the task's own scope. */
export function enterTask(host: Host, own: Request | undefined, task: TaskContext): Frame | undefined {
  if (storage === undefined) return undefined;
  const frames = storage.getStore();
  const request = own ?? frameOf(host, frames)?.request;
  if (request === undefined) return undefined;
  const frame = { host, request, task };
  storage.enterWith(framesWith(frame, frames));
  return frame;
}

function frameOf(host: Host, frames: readonly Frame[] | undefined): Frame | undefined {
  if (frames !== undefined) for (const frame of frames) if (frame.host === host) return frame;
  return undefined;
}

/** Other executors' frames stay, unless they have ended. */
function framesWith(frame: Frame, others: readonly Frame[] = []): Frame[] {
  const frames = [frame];
  for (const other of others) {
    const { host, task, request } = other;
    if (host !== frame.host && (task !== undefined || request.isRunning || request.outer?.isOpen))
      frames.push(other);
  }
  return frames;
}
