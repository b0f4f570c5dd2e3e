import { Executor, type TaskContext } from "@dispatchq/executor";
import { type Progress, Thread, type WorkerSettings } from "./thread.js";
import { Vigil } from "./vigil.js";

/** How long past a task's own `timeout` its thread may take to load the module, in ms. */
const START_ALLOWANCE = 10_000;

/** Lends threads to running tasks. It starts one only when none is idle, so the executor's slots size it. */
export class Pool {
  private readonly module: string;
  private readonly settings: WorkerSettings;
  /** Where tasks wait, slot in hand, when the lane has more slots than there may be threads. */
  private readonly gate: Executor;
  /** Those that have not exited. */
  private readonly threads = new Set<Thread>();
  /** A stack: the thread that was used last has the hottest code. It may hold threads that have since died. */
  private readonly idle: Thread[] = [];
  private readonly vigil = new Vigil();

  constructor(module: string, settings: WorkerSettings, maxThreads: number) {
    this.module = module;
    this.settings = settings;
    this.gate = new Executor({ concurrency: maxThreads, queueLimit: Infinity });
  }

  get size(): number {
    return this.threads.size;
  }

  /**
   * Runs a call on a thread of its own. If the task is aborted meanwhile, it ends the thread and awaits its
   * exit. Waiting for a thread, and for that to load the module, does not count against the task's `timeout`.
   */
  call(task: TaskContext, timeout: number | undefined, name: string, inputs: unknown[]): Promise<Progress> {
    if (timeout !== undefined) task.setTimeout(Infinity);
    return this.gate.run(() => this.lend(task, timeout, name, inputs));
  }

  /** Ends every thread. Resolves once they have exited. */
  async end(): Promise<void> {
    for (const thread of this.threads) thread.end();
    await Promise.all([...this.threads].map((thread) => thread.exited));
  }

  private async lend(
    task: TaskContext,
    timeout: number | undefined,
    name: string,
    inputs: unknown[],
  ): Promise<Progress> {
    let aborted = false;
    let working: Thread | undefined;
    task.onAbort(() => {
      aborted = true;
      working?.end();
    });
    if (aborted) throw task.signal.reason;

    const thread = this.take();
    try {
      if (!thread.isReady) {
        if (timeout !== undefined) task.setTimeout(timeout + START_ALLOWANCE);
        // A thread that is still loading has done nothing wrong, so an abort leaves it to the next task.
        await Promise.race([new Promise((resolve) => task.onAbort(resolve)), thread.ready]);
        if (aborted) throw task.signal.reason;
      }
      if (timeout !== undefined) task.setTimeout(timeout);
      working = thread;
      const progress = await thread.call(name, inputs);
      if (progress === undefined) return this.lend(task, timeout, name, inputs);
      this.vigil.afterCall(progress.cost);
      return progress;
    } finally {
      working = undefined;
      if (!thread.isLost) this.idle.push(thread);
    }
  }

  private take(): Thread {
    for (let thread = this.idle.pop(); thread !== undefined; thread = this.idle.pop()) {
      if (!thread.isLost) return thread;
    }
    const thread = new Thread(this.module, this.settings);
    this.threads.add(thread);
    void thread.exited.then(() => this.threads.delete(thread));
    return thread;
  }
}
