import { hostname } from "node:os";
import { Alarm } from "../alarm.js";
import type { Store } from "../database/store.js";
import { type Identity, requestTimeout } from "./protocol.js";

/** Tells the database three times in a lease that a worker lives. Its exchanges report any outage, so this does not. */
export class Heartbeat {
  private readonly store: Store;
  private readonly identity: Identity;
  private readonly concurrency: () => number;
  private readonly alarm = new Alarm(() => void this.beat());
  private stopped = false;

  constructor(store: Store, identity: Identity, concurrency: () => number) {
    this.store = store;
    this.identity = identity;
    this.concurrency = concurrency;
    void this.beat();
  }

  /** Resolves once the database has heard of it, or has failed to. */
  stop(): Promise<void> {
    this.stopped = true;
    this.alarm.clear();
    return this.beat();
  }

  private async beat(): Promise<void> {
    const { worker: id, names, lease } = this.identity;
    const { stopped } = this;
    const note = {
      id,
      host: hostname(),
      pid: process.pid,
      names,
      concurrency: this.concurrency(),
      lease,
      stopped,
    };
    const sentAt = performance.now();
    await this.store.run("note_worker", note, requestTimeout(lease)).catch(() => {});
    if (!this.stopped) this.alarm.setWithin(sentAt + lease / 3 - performance.now());
  }
}
