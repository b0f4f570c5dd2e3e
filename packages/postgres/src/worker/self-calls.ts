import { AsyncLocalStorage } from "node:async_hooks";
import { DispatchError, describe } from "@dispatchq/core";
import { Alarm } from "../alarm.js";
import type { Store } from "../database/store.js";
import type { Run } from "./run.js";

/** Another worker may take those jobs, so it is reported only after so many ms without an answer. */
const PATIENCE = 2000;

/** The handler that the calling code is part of. */
const handlers = new AsyncLocalStorage<{ readonly run: Run | undefined; readonly watch: SelfCalls }>();

/** Tells the worker whose handler made this `queue.call`, if one did. */
export function noteCall(store: Store, name: string, call: Promise<unknown>): void {
  const caller = handlers.getStore();
  if (caller?.run?.isRunning) caller.watch.note(caller.run, store, name, call);
}

/** What the watch needs of its worker. */
export interface SelfCallHost {
  readonly concurrency: { readonly value: number };
  /** Whether a call of this name, on that queue, is for this worker. */
  serves(store: Store, name: string): boolean;
  /** Called when `isStuck` changes, with what to report if it has become true. */
  stuckChanged(error: Error | undefined): void;
}

/** Notices when every slot of a worker waits in `queue.call` for a job that needs one of those slots. */
export class SelfCalls {
  isStuck = false;
  private readonly host: SelfCallHost;
  /** How many such calls each run has out. */
  private readonly waiting = new Map<Run, number>();
  private readonly alarm = new Alarm(() => this.report());

  constructor(host: SelfCallHost) {
    this.host = host;
  }

  /** Calls `start` as the handler of a run. */
  within(run: Run, start: () => void): void {
    const scope = { run, watch: this };
    run.scope = scope;
    handlers.run(scope, start);
  }

  note(run: Run, store: Store, name: string, call: Promise<unknown>): void {
    if (!this.host.serves(store, name)) return;
    this.waiting.set(run, (this.waiting.get(run) ?? 0) + 1);
    const settled = (): void => this.release(run, 1);
    call.then(settled, settled);
    this.watch();
  }

  /** So many of a run's calls have settled. With `Infinity`, it has ended. */
  release(run: Run, calls: number): void {
    const out = this.waiting.get(run);
    if (out === undefined) return;
    if (out > calls) this.waiting.set(run, out - calls);
    else this.waiting.delete(run);
    this.alarm.clear();
    this.watch();
    if (!this.isStuck) return;
    this.isStuck = false;
    this.host.stuckChanged(undefined);
  }

  close(): void {
    this.waiting.clear();
    this.alarm.clear();
  }

  private watch(): void {
    if (this.waiting.size >= this.host.concurrency.value) this.alarm.setWithin(PATIENCE);
  }

  private report(): void {
    if (this.isStuck) return;
    const [run] = this.waiting.keys();
    this.isStuck = true;
    this.host.stuckChanged(
      new DispatchError(
        "ERR_DEADLOCK",
        `all ${this.host.concurrency.value} slot(s) of a worker wait in queue.call for jobs that need one of them, as in the handler ` +
          `${describe(run.leases[0].row.name)}; use job.call there, which lends its slot`,
      ),
    );
  }
}
