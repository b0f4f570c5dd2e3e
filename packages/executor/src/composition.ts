import {
  checkComposition,
  checkFunction,
  checkLimit,
  checkOptions,
  checkSignal,
  DispatchError,
  unwatchAbort,
  watchAbort,
} from "@dispatchq/core";
import type { ComposeOptions, ComposeRequest } from "./api/tasks.js";
import { Deferred } from "./deferred.js";
import type { Engine } from "./engine.js";
import { Cap } from "./task/cap.js";
import { abortScope } from "./task/endings.js";
import { Scope } from "./task/scope.js";
import type { Task } from "./task/task.js";

export type Body<Result> = (request: ComposeRequest) => Result | PromiseLike<Result>;

/** Runs a body, which holds no slot, with a request through which it submits the tasks of one composition. */
export function compose<Result>(
  engine: Engine,
  body: Body<Result>,
  options: ComposeOptions = {},
): Promise<Result> {
  checkFunction("body", body);
  checkOptions("compose options", options, ["signal", "concurrency", "composition"]);
  const { signal, concurrency = Infinity, composition } = options;
  if (signal !== undefined) checkSignal(signal);
  checkLimit("concurrency", concurrency, 1);
  if (composition !== undefined) checkComposition(composition);
  if (signal?.aborted) return Promise.reject(signal.reason);
  if (engine.lifecycle.closed) {
    return Promise.reject(
      new DispatchError("ERR_CLOSED", "the composition was refused: the executor is closed"),
    );
  }
  const cap = concurrency === Infinity ? undefined : new Cap(concurrency);
  return new Composition(engine, engine.numberOf(composition), cap, signal).run(body) as Promise<Result>;
}

/** The tasks of one `compose`. It listens to its signal while it is open: while its body or a task is unfinished. */
export class Composition extends Scope {
  readonly engine: Engine;
  private readonly outerSignal: AbortSignal | undefined;
  /** Present until the body has ended or been aborted. */
  private result: Deferred<unknown> | undefined = undefined;

  constructor(engine: Engine, number: number, cap: Cap | undefined, signal: AbortSignal | undefined) {
    super(number, cap, undefined);
    this.engine = engine;
    this.outerSignal = signal;
  }

  get isOpen(): boolean {
    return this.result !== undefined || this.tasks.length > 0;
  }

  protected get isOwnerRunning(): boolean {
    return this.result !== undefined;
  }

  /** While it is not open it does not hear its signal, so a late task has to ask. */
  override catchUp(): void {
    if (!this.aborted && !this.isOpen && this.outerSignal?.aborted) this.abort(this.outerSignal.reason);
  }

  run(body: Body<unknown>): Promise<unknown> {
    const result = new Deferred();
    this.result = result;
    this.engine.compositions.add(this);
    this.engine.lifecycle.begin();
    this.listen();
    try {
      Promise.resolve(body(new Request(this))).then((value) => this.complete(value), this.abort);
    } catch (error) {
      this.abort(error);
    }
    return result.promise;
  }

  override add(task: Task): void {
    if (!this.isOpen) this.listen();
    super.add(task);
  }

  override remove(task: Task): void {
    super.remove(task);
    this.stopListening();
  }

  readonly abort = (reason: unknown): void => {
    if (this.aborted) return;
    this.markAborted(reason);
    this.result?.reject(reason);
    this.endBody();
    abortScope(this);
    this.engine.lifecycle.checkIdle();
  };

  private complete(value: unknown): void {
    this.result?.resolve(value);
    this.reportFailures();
    this.endBody();
    this.engine.lifecycle.checkIdle();
  }

  private endBody(): void {
    if (this.result === undefined) return;
    this.result = undefined;
    this.engine.compositions.delete(this);
    this.engine.lifecycle.end();
    this.stopListening();
  }

  private listen(): void {
    if (this.outerSignal !== undefined) watchAbort(this.outerSignal, this.abort);
  }

  private stopListening(): void {
    if (this.outerSignal !== undefined && !this.isOpen) unwatchAbort(this.outerSignal, this.abort);
  }
}

/** The methods are getters, so that they survive `({ run }) => …`. */
class Request implements ComposeRequest {
  readonly #scope: Composition;

  constructor(scope: Composition) {
    this.#scope = scope;
  }

  get composition(): number {
    return this.#scope.composition;
  }

  get signal(): AbortSignal {
    return this.#scope.signal;
  }

  get run(): ComposeRequest["run"] {
    return (fn, options) => this.#scope.engine.run(fn, options, this.#scope);
  }

  get submit(): ComposeRequest["submit"] {
    return (fn, options) => this.#scope.engine.submit(fn, options, this.#scope);
  }

  get map(): ComposeRequest["map"] {
    return (inputs, fn, options) => this.#scope.engine.map(inputs, fn, options, this.#scope);
  }
}
