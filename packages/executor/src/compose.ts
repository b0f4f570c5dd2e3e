import {
  checkComposition,
  checkFunction,
  checkLimit,
  checkNumber,
  checkOptions,
  checkSignal,
  DispatchError,
  timeLimit,
  unwatchAbort,
  watchAbort,
} from "@dispatchq/core";
import type { ComposeOptions, ComposeRequest } from "./api/tasks.js";
import type { Roster } from "./scheduler/roster.js";
import type { Services } from "./scheduler/services.js";
import { RequestContext } from "./task/context.js";
import { currentOwner, currentRequest, runBody } from "./task/current.js";
import { Deferred } from "./task/deferred.js";
import { Attempt, type Gate, type Lender, Request, type Task } from "./task/task.js";
import type { Timer } from "./task/timing.js";

type Body = (request: ComposeRequest) => unknown;

const OPTIONS = ["signal", "timeout", "concurrency", "composition", "priority"];

/** Runs a body, which holds no slot, as a request. `open` has the requests that have neither ended nor been aborted. */
export function compose(
  services: Services,
  open: Roster<ComposedRequest>,
  body: Body,
  options: ComposeOptions = {},
): Promise<unknown> {
  checkFunction("body", body);
  checkOptions("compose options", options, OPTIONS);
  const { signal, concurrency, composition, priority } = options;
  if (signal !== undefined) checkSignal(signal);
  if (concurrency !== undefined) checkLimit("concurrency", concurrency, 1);
  if (composition !== undefined) checkComposition(composition);
  if (priority !== undefined) checkNumber("priority", priority);
  const timeout = timeLimit("timeout", options.timeout);
  if (signal?.aborted) return Promise.reject(signal.reason);
  const outer = currentRequest(services.host) as ComposedRequest | undefined;
  if (services.activity.isClosed && outer === undefined) {
    return Promise.reject(
      new DispatchError("ERR_CLOSED", "the composition was refused: the executor is closed"),
    );
  }
  return new ComposedRequest(services, open, options, outer).run(body, timeout);
}

/** A request's life. Its signal and its timeout apply for as long as its body or one of its tasks is unfinished. */
export class ComposedRequest extends Request {
  readonly composition: number;
  readonly priority: number;
  readonly cap: Gate | undefined;
  readonly context: ComposeRequest;
  readonly caller: Lender | undefined;
  outer: Request | undefined;
  /** Its position among the open requests. */
  position = 0;
  /** The outermost request whose place in line it shares. Work that is done for either counts for both. */
  private readonly root: ComposedRequest;
  private hasStarted = false;
  private startedSteps: Set<string> | undefined = undefined;
  private readonly services: Services;
  private readonly open: Roster<ComposedRequest>;
  private readonly outerSignal: AbortSignal | undefined;
  private timer: Timer | undefined = undefined;
  /** Present while it is open. */
  private result: Deferred<unknown> | undefined = new Deferred();

  constructor(
    services: Services,
    open: Roster<ComposedRequest>,
    options: ComposeOptions,
    outer: ComposedRequest | undefined,
  ) {
    super();
    const joined = options.composition === undefined ? outer : undefined;
    this.composition = services.admission.number(options.composition ?? joined?.composition);
    this.priority = options.priority ?? joined?.priority ?? 0;
    this.cap = services.scheduler.waiting.cap(options.concurrency);
    this.context = new RequestContext(this, services.host);
    const current = currentOwner(services.host);
    this.caller = current instanceof Attempt ? services.host.lenderOf(current) : current?.caller;
    this.outer = outer;
    this.root = joined === undefined ? this : joined.root;
    this.services = services;
    this.open = open;
    this.outerSignal = options.signal;
  }

  get isStarted(): boolean {
    return this.root.hasStarted;
  }

  hasStartedStep(step: string): boolean {
    return this.root.startedSteps?.has(step) ?? false;
  }

  markStarted(step: string | undefined): void {
    const root = this.root;
    if (step !== undefined) {
      root.startedSteps ??= new Set();
      root.startedSteps.add(step);
    }
    if (root.hasStarted) return;
    root.hasStarted = true;
    if (root.result !== undefined) this.services.activity.startedRequests++;
  }

  run(body: Body, timeout: number | undefined): Promise<unknown> {
    const { promise } = this.result as Deferred<unknown>;
    this.open.add(this);
    this.services.activity.begin();
    this.listen();
    if (timeout !== undefined) {
      const message = `the request ran for longer than its timeout of ${timeout} ms`;
      this.timer = setTimeout(() => this.abort(new DispatchError("ERR_TIMEOUT", message)), timeout);
    }
    const fail = (error: unknown): void => {
      this.isRunning = false;
      this.abort(error);
    };
    try {
      runBody(this.services.host, this, body).then((value) => this.complete(value), fail);
    } catch (error) {
      fail(error);
    }
    return promise;
  }

  readonly abort = (reason: unknown): void => {
    if (this.isAborted) return;
    this.markAborted(reason);
    this.result?.reject(reason);
    this.close();
    this.services.outcomes.abort(this);
    this.services.activity.checkIdle();
  };

  /** With nothing unfinished it does not listen to its signal, so a late task has to ask. */
  override catchUp(): void {
    if (this.isOver && this.outerSignal?.aborted) this.abort(this.outerSignal.reason);
  }

  override add(task: Task): void {
    if (this.isOver) this.listen();
    super.add(task);
  }

  override remove(index: number): void {
    super.remove(index);
    this.stopListening();
  }

  private get isOver(): boolean {
    return this.result === undefined && !this.hasTasks;
  }

  private complete(value: unknown): void {
    this.isRunning = false;
    this.result?.resolve(value);
    this.reportFailures();
    this.close();
    this.services.activity.checkIdle();
  }

  private close(): void {
    if (this.result !== undefined) {
      this.result = undefined;
      this.open.remove(this);
      this.services.activity.end();
      if (this.hasStarted) this.services.activity.startedRequests--;
      // Requests that each start the next must not keep one another alive.
      while (this.outer?.isOpen === false) this.outer = this.outer.outer;
    }
    this.stopListening();
  }

  private listen(): void {
    if (this.outerSignal !== undefined) watchAbort(this.outerSignal, this.abort);
  }

  private stopListening(): void {
    if (!this.isOver && !this.isAborted) return;
    if (this.outerSignal !== undefined) unwatchAbort(this.outerSignal, this.abort);
    if (this.timer !== undefined) clearTimeout(this.timer);
  }
}
