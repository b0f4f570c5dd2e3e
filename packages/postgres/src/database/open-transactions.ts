import { AsyncLocalStorage } from "node:async_hooks";
import { DispatchError } from "@dispatchq/core";

interface Holder {
  /** How many operations of its body need another connection. */
  waits: number;
}

/** The transactions that hold a set of connections. It refuses the wait that would leave all of them stuck. */
export class OpenTransactions {
  private readonly connections: number;
  private readonly holders = new Set<Holder>();
  /** Timers that a body sets outlive it, so this may give a holder that has ended. */
  private readonly context = new AsyncLocalStorage<Holder>();

  constructor(connections: number) {
    this.connections = connections;
  }

  /** Whether the calling code is the body of one of them. */
  get hasCaller(): boolean {
    return this.holders.has(this.context.getStore() as Holder);
  }

  /** Runs the body of a transaction that has its connection. */
  async hold<T>(body: () => Promise<T>): Promise<T> {
    const holder: Holder = { waits: 0 };
    this.holders.add(holder);
    try {
      return await this.context.run(holder, body);
    } finally {
      this.holders.delete(holder);
      // While it is enabled, every promise in the process costs more.
      if (this.holders.size === 0) this.context.disable();
    }
  }

  /** Runs an operation that needs one of the connections. */
  waitFor<T>(operation: () => Promise<T>): Promise<T> {
    return this.hasCaller ? this.waitAsHolder(this.context.getStore() as Holder, operation) : operation();
  }

  private async waitAsHolder<T>(holder: Holder, operation: () => Promise<T>): Promise<T> {
    holder.waits++;
    try {
      if ([...this.holders].filter(({ waits }) => waits > 0).length < this.connections)
        return await operation();
      throw new DispatchError(
        "ERR_DEADLOCK",
        `each of the ${this.connections} connection(s) is held by a transaction that waits for another; ` +
          "use this transaction's { client }, or wait until it ends",
      );
    } finally {
      holder.waits--;
    }
  }
}
