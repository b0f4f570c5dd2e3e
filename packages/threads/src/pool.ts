import { setTimeout } from "node:timers";
import { DispatchError, describe, type Ticket } from "@dispatchq/core";
import { Dispatcher } from "@dispatchq/dispatcher";
import type { Executor } from "@dispatchq/executor";
import { computeSettings } from "@dispatchq/executor/internal";
import type { Call } from "./call.js";
import { notCopied, sizeOf } from "./copying.js";
import { MAX_BY_DEFAULT } from "./options.js";
import { transferListOf } from "./per-thread.js";
import { WAKE_TIME } from "./protocol.js";
import { Thread, type ThreadOwner } from "./thread.js";
import type { ThreadsOptions, WorkerSettings } from "./types.js";
import { Waiters } from "./waiters.js";

/** What a thread spends on reading a message: so many ms, and then its bytes at this rate. */
const MESSAGE_COST = 0.001;
const BYTES_PER_MS = 1_000_000;
/** How often to look for calls that are held up behind one that was expected to be quick, in ms. */
const STALL_CHECK = 1;
const COMPUTE = { lane: "compute" } as const;

/**
 * Finds a thread for each running task. Past `minThreads` it starts one only when none is idle, so the executor's
 * slots size it.
 *
 * Calls of an export that has been quick line up on one thread, which then never sleeps between them. If one turns
 * out slow, is aborted or kills the thread, those behind it are taken back, and go elsewhere.
 */
export class Pool implements ThreadOwner {
  private readonly module: string;
  private readonly settings: WorkerSettings;
  private readonly executor: Executor;
  private readonly maxThreads: number | undefined;
  private minThreads: number;
  private readonly waiters = new Waiters();
  /** Those that have not exited. */
  private readonly threads = new Set<Thread>();
  /** A stack: the thread that was used last has the hottest code. It may hold threads that have since died. */
  private readonly idle: Thread[] = [];
  /** Where calls wait, slot in hand, when the lane has more slots than there may be threads. */
  private waiting = new Dispatcher<Call>();
  private order = "oldest-first";
  /** A moving average of each export's time for one input, in ms. */
  private readonly costs = new Map<string, number>();
  /** The thread that was sent the last call. */
  private latest: Thread | undefined = undefined;
  private readonly watched = new Set<Thread>();
  /** How long a thread may go on loading once its call has given up, in ms. */
  private loadTimeout = 500;

  constructor(
    executor: Executor,
    module: string,
    { minThreads = 0, maxThreads, ...settings }: ThreadsOptions,
  ) {
    this.executor = executor;
    this.module = module;
    this.settings = settings;
    this.minThreads = minThreads;
    this.maxThreads = maxThreads;
    this.startMinimum();
  }

  get size(): number {
    return this.threads.size;
  }

  /** The most threads that there may be. */
  get limit(): number {
    const most = this.maxThreads ?? Math.min(computeSettings(this.executor).threads, MAX_BY_DEFAULT);
    return Math.max(most, this.minThreads);
  }

  /** Resolves once `minThreads` have loaded. */
  ready(): Promise<void> {
    this.startMinimum();
    return this.isReady ? Promise.resolve() : this.waiters.add();
  }

  /** Runs a call, and ends it. If its task is aborted while it runs, that is once its thread has exited. */
  start(call: Call): void {
    const thread = this.waiting.size === 0 ? this.threadFor(call) : undefined;
    if (thread === undefined) this.wait(call);
    else this.assign(call, thread);
    call.task.onAbort((reason) => this.abort(call, reason));
    // The limit may have been raised.
    this.fill();
  }

  /** Ends every thread. Resolves once they have exited. */
  async end(): Promise<void> {
    this.minThreads = 0;
    this.waiters.reject(new DispatchError("ERR_CLOSED", "the threads were closed before they were ready"));
    for (const thread of this.threads) thread.end();
    await Promise.all([...this.threads].map((thread) => thread.exited));
  }

  onLoaded(thread: Thread): void {
    const call = thread.calls.pop();
    if (call !== undefined) this.assign(call, thread);
    // It goes above those that still load.
    else this.idle.push(...this.idle.splice(this.idle.indexOf(thread), 1));
    if (this.isReady) this.waiters.resolve();
    this.fill();
  }

  onAnswer(thread: Thread, call: Call): void {
    if (call.outputs.length > 0) {
      const cost = call.elapsed / call.outputs.length;
      const average = this.costs.get(call.name) ?? cost;
      this.costs.set(call.name, average + (cost - average) / 32);
    }
    call.end();
    this.releaseIfFree(thread);
    this.fill();
  }

  onExit(thread: Thread, unbegun: Call[], error: unknown): void {
    this.threads.delete(thread);
    for (const call of unbegun) this.wait(call);
    this.fill();
    // One that died with no call to blame is not replaced, as each new one might die the same way.
    if (thread.wasUsed) this.startMinimum();
    else this.waiters.reject(error);
  }

  private get isReady(): boolean {
    return [...this.threads].filter(({ state }) => state === "ready").length >= this.minThreads;
  }

  private startMinimum(): void {
    while (this.threads.size < this.minThreads) this.releaseIfFree(this.startThread());
  }

  private startThread(): Thread {
    const thread = new Thread(this.module, this.settings, this);
    this.threads.add(thread);
    return thread;
  }

  private wait(call: Call): void {
    call.setClock("waiting");
    const { order } = computeSettings(this.executor);
    if (order !== this.order && this.waiting.size === 0) {
      this.order = order;
      this.waiting = new Dispatcher({ order });
    }
    const { composition, priority } = call.task;
    call.ticket = this.waiting.push(call, { lane: "compute", composition, priority });
  }

  private fill(): void {
    while (this.waiting.size > 0) {
      const thread = this.threadFor(this.waiting.peek(COMPUTE) as Call);
      if (thread === undefined) return;
      this.assign(this.waiting.take(COMPUTE) as Call, thread);
    }
  }

  private threadFor(call: Call): Thread | undefined {
    call.expected = this.estimate(call);
    const { latest } = this;
    if (latest?.state === "ready" && latest.calls.length > 0) {
      const backlog = latest.calls.reduce((sum, { expected }) => sum + expected, call.expected);
      if (backlog <= WAKE_TIME) return latest;
    }
    for (let thread = this.idle.pop(); thread !== undefined; thread = this.idle.pop()) {
      if (thread.state !== "ending") return thread;
    }
    return this.threads.size < this.limit ? this.startThread() : undefined;
  }

  /** `Infinity` keeps a call from lining up. */
  private estimate({ name, inputs }: Call): number {
    const cost = this.costs.get(name) ?? Infinity;
    // What was moved to a thread cannot be taken back.
    if (cost > WAKE_TIME || inputs.length > 1 || transferListOf(inputs[0]) !== undefined) return Infinity;
    return cost + MESSAGE_COST + sizeOf(inputs[0], WAKE_TIME * BYTES_PER_MS) / BYTES_PER_MS;
  }

  private assign(call: Call, thread: Thread): void {
    call.setClock(thread.state === "loading" ? "loading" : "running");
    try {
      thread.send(call);
    } catch (error) {
      call.fail(notCopied(`the input of ${describe(call.name)}`, error));
      call.end();
      this.releaseIfFree(thread);
      return;
    }
    this.latest = thread;
    if (thread.calls.length > 1 && !this.watched.has(thread)) this.watch(thread);
  }

  private releaseIfFree(thread: Thread): void {
    if (thread.state === "ending" || thread.calls.length > 0) return;
    thread.unref();
    if (thread.state === "ready") this.idle.push(thread);
    else this.idle.unshift(thread);
  }

  /** Looks at a thread until no call waits there behind another, and takes those back if it stands still. */
  private watch(thread: Thread): void {
    const { turn } = thread;
    this.watched.add(thread);
    setTimeout(() => {
      this.watched.delete(thread);
      if (thread.calls.length <= 1) return;
      if (thread.turn !== turn) {
        this.watch(thread);
        return;
      }
      for (const call of thread.calls) this.costs.set(call.name, STALL_CHECK);
      this.latest = undefined;
      this.reassign(thread);
    }, STALL_CHECK);
  }

  private reassign(thread: Thread): void {
    for (const call of thread.takeBack()) this.wait(call);
    this.releaseIfFree(thread);
    this.fill();
  }

  private abort(call: Call, reason: unknown): void {
    if (call.isOver) return;
    call.fail(reason);
    const thread = [...this.threads].find(({ calls }) => calls.includes(call));
    if (thread !== undefined) this.stop(call, thread);
    if (!thread?.calls.includes(call)) {
      this.waiting.remove(call.ticket as Ticket);
      call.end();
    }
    this.fill();
  }

  /** Takes a call back from its thread, or ends the thread, but never while that runs another call. */
  private stop(call: Call, thread: Thread): void {
    for (const unbegun of thread.takeBack()) this.wait(unbegun);
    // A thread that has begun nothing may be stuck in a callback that an earlier call left behind.
    if (thread.state === "loading") this.replaceIfStuck(thread);
    else if (thread.calls.length === 0 || thread.calls.at(-1) === call) thread.end();
    this.releaseIfFree(thread);
  }

  /** The module may be slow or may have hung. Each replacement doubles the time, so a slow one loads in the end. */
  private replaceIfStuck(thread: Thread): void {
    const { loadTimeout } = this;
    setTimeout(() => {
      if (thread.state !== "loading") return;
      this.loadTimeout = 2 * loadTimeout;
      thread.end();
      this.reassign(thread);
    }, loadTimeout).unref();
  }
}
