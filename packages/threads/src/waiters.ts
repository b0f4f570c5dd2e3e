import { clearInterval, setInterval } from "node:timers";
import { MAX_DELAY } from "@dispatchq/core";

/** The callers of `ready`. Idle threads let the process exit, so while anyone waits, this keeps it alive. */
export class Waiters {
  private readonly list: { resolve(): void; reject(error: unknown): void }[] = [];
  private keepAlive: NodeJS.Timeout | undefined = undefined;

  add(): Promise<void> {
    this.keepAlive ??= setInterval(() => {}, MAX_DELAY);
    return new Promise((resolve, reject) => this.list.push({ resolve, reject }));
  }

  resolve(): void {
    for (const { resolve } of this.takeAll()) resolve();
  }

  reject(error: unknown): void {
    for (const { reject } of this.takeAll()) reject(error);
  }

  private takeAll(): Waiters["list"] {
    clearInterval(this.keepAlive);
    this.keepAlive = undefined;
    return this.list.splice(0);
  }
}
