import { DispatchError } from "@dispatchq/core";

/** What is left to each wait once the queue's `close` is overdue, in ms: enough to hand back jobs. */
const GRACE = 500;

interface Wait {
  /** A wait with no timeout is for the caller's own code, and says nothing about the server. */
  readonly timeout: number | undefined;
  timer?: NodeJS.Timeout;
  reject(error: Error): void;
}

/** Ends the waits on one database that take too long. The caller drops the connection that it waited on. */
export class Deadlines {
  private readonly waits = new Set<Wait>();
  private state: "patient" | "hurried" | "given up" = "patient";

  /** Settles as `promise` does, or rejects after `timeout` ms. */
  race<T>(promise: Promise<T>, timeout?: number): Promise<T> {
    return new Promise((resolve, reject) => {
      const wait: Wait = { timeout, reject };
      this.waits.add(wait);
      this.arm(wait);
      promise.then(resolve, reject).then(() => this.forget(wait));
    });
  }

  /** From now on each wait gets a moment at most, and none at all once the server has missed one. */
  hurry(): void {
    if (this.state === "patient") this.enter("hurried");
  }

  private enter(state: Deadlines["state"]): void {
    this.state = state;
    for (const wait of this.waits) this.arm(wait);
  }

  private arm(wait: Wait): void {
    const ms = this.state === "patient" ? wait.timeout : this.state === "hurried" ? GRACE : 0;
    clearTimeout(wait.timer);
    // After a blocked event loop, timers run before sockets are read, and the answer may be there already.
    if (ms !== undefined) wait.timer = setTimeout(() => setImmediate(() => this.expire(wait)), ms);
  }

  private expire(wait: Wait): void {
    if (!this.forget(wait)) return;
    wait.reject(
      this.state === "patient"
        ? new Error(`no answer within ${wait.timeout} ms`)
        : new DispatchError("ERR_CLOSED", "the queue was closed before the database had finished"),
    );
    if (this.state === "hurried" && wait.timeout !== undefined) this.enter("given up");
  }

  private forget(wait: Wait): boolean {
    clearTimeout(wait.timer);
    return this.waits.delete(wait);
  }
}
