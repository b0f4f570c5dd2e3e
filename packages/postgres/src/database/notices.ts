import { backoff, Emitter } from "@dispatchq/core";
import { databaseFailure, RECONNECTING } from "./failure.js";
import type { Store } from "./store.js";

/** Jobs that have this name, use this limit or have one of these ids may not start after all. No ids means any. */
export interface Stoppage {
  readonly name?: string;
  readonly limit?: string;
  readonly ids?: readonly unknown[];
}

interface NoticeEvents {
  /** Jobs of this name may be ready. */
  ready: string;
  /** A job that a call waits for succeeded or was discarded. */
  ended: number;
  failed: { id: number; by: string };
  /** A job of the worker with this id was cancelled. */
  check: string;
  stopped: Stoppage;
  /** Jobs of any name may wait to be moved along. */
  chores: undefined;
  /** A wait of a running job may be over. */
  steps: undefined;
  /** A schedule was set. */
  scheduled: undefined;
  /** Notices may have been missed, so look for yourself. */
  gap: undefined;
  /** This process changed something, and no notice will say so. */
  nudge: undefined;
}

/** The first wait between polls while no notice can arrive. It doubles while they find nothing. */
const EAGER_POLL = 5;
const PING_PATIENCE = 1000;
/** How many polls of silence call for a ping. */
const QUIET_POLLS = 5;
const LONGEST_PAUSE = 60_000;
/** A busy server may be slow with one ping, but not with so many in a row. */
const PINGS_TO_REPORT = 3;

/**
 * A queue's `LISTEN` connection. Notices only save time: whoever waits for one also polls.
 *
 * A connection can go silent without ending, so it counts as live only while notices do arrive: after a quiet
 * spell it is sent one, and is replaced if that is lost.
 */
export class Notices extends Emitter<NoticeEvents> {
  private readonly store: Store;
  private readonly channel: string;
  private readonly poll: number;
  private readonly report: (error: Error) => void;
  private live = false;
  private heard = false;
  private lostPings = 0;
  private closed = false;
  private running: Promise<void> | undefined;
  /** Ends the current `pause` early. */
  private interrupt: (() => void) | undefined;

  constructor(store: Store, channel: string, poll: number, report: (error: Error) => void) {
    super(["ready", "ended", "failed", "check", "stopped", "chores", "steps", "scheduled", "gap", "nudge"]);
    this.store = store;
    this.channel = channel;
    this.poll = poll;
    this.report = report;
  }

  /** Connects, unless it has. A process that only adds jobs never does. */
  start(): void {
    this.running ??= this.keepListening();
  }

  /** How long to wait before the next poll, after `misses` in a row that found nothing. */
  pollDelay(misses: number): number {
    return this.live ? this.poll : Math.min(this.poll, EAGER_POLL * 2 ** misses);
  }

  /** The longest that a notice, or the poll in its place, may take to arrive. */
  get delay(): number {
    return this.live ? 0 : this.poll;
  }

  /** Stands in for the notices of a change that this process made, while they cannot arrive. */
  nudge(): void {
    if (!this.live) this.emit("nudge", undefined);
  }

  async close(): Promise<void> {
    this.closed = true;
    this.interrupt?.();
    await this.running;
  }

  private async keepListening(): Promise<void> {
    for (let failures = 1; !this.closed; failures++) {
      await this.listenUntilDeaf().catch((cause) => {
        if (!this.closed) this.report(databaseFailure("listen for notifications", cause));
      });
      if (this.live) {
        this.live = false;
        failures = 1;
        this.emit("gap", undefined);
      }
      await this.pause(backoff({ ...RECONNECTING, maxDelay: LONGEST_PAUSE }, failures));
    }
  }

  private async listenUntilDeaf(): Promise<void> {
    let dropped = false;
    const subscription = await this.store.database.listen(
      this.channel,
      (payload) => this.receive(payload),
      () => {
        dropped = true;
        this.interrupt?.();
      },
    );
    if (subscription === undefined) return;
    try {
      this.heard = false;
      while (!this.closed && !dropped) {
        if (!this.heard) {
          await this.store.ping(this.channel);
          if (!dropped) await this.pause(PING_PATIENCE);
          if (dropped) return;
          if (!this.heard) {
            if (++this.lostPings < PINGS_TO_REPORT) return;
            throw new Error(
              "none arrive; listenUrl must lead to the same database, and to no transaction pooler",
            );
          }
        }
        this.heard = false;
        await this.pause(Math.min(QUIET_POLLS * this.poll, LONGEST_PAUSE));
      }
    } finally {
      await subscription.close();
    }
  }

  private receive(payload: string): void {
    this.heard = true;
    this.lostPings = 0;
    if (!this.live) {
      this.live = true;
      this.emit("gap", undefined);
    }
    const { ready, ended, failed, by, check, paused, closed, cancelling, chores, steps, scheduled } =
      parse(payload);
    if (typeof ready === "string") this.emit("ready", ready);
    if (typeof check === "string") this.emit("check", check);
    if (typeof paused === "string") this.emit("stopped", { name: paused });
    if (typeof closed === "string") this.emit("stopped", { limit: closed });
    if (Array.isArray(cancelling)) this.emit("stopped", { ids: cancelling });
    if (chores === true) this.emit("chores", undefined);
    if (steps === true) this.emit("steps", undefined);
    if (scheduled === true) this.emit("scheduled", undefined);
    if (typeof ended === "number") this.emit("ended", ended);
    if (typeof failed === "number") this.emit("failed", { id: failed, by: String(by) });
  }

  private pause(ms: number): Promise<void> {
    return new Promise((resolve) => {
      if (this.closed) return resolve();
      const timer = setTimeout(resolve, ms);
      this.interrupt = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }
}

/** Any role may notify any channel, so a payload may be anything. */
function parse(payload: string): Record<string, unknown> {
  try {
    return JSON.parse(payload) ?? {};
  } catch {
    return {};
  }
}
