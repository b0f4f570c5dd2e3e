import { setTimeout as sleep } from "node:timers/promises";
import { type Backoff, backoff } from "@dispatchq/core";
import type { Queryable } from "../database/database.js";
import type { Store } from "../database/store.js";
import type { EncodedJob } from "./encode.js";
import { type AddReply, isBusy, refusalError } from "./refusals.js";

/** Bounds one statement, in characters. */
const BATCH_LENGTH = 1_000_000;
/** How an add waits for an open transaction that has its `unique` or `coalesce` value, and for how many ms. */
const WAITING: Backoff = { delay: 5, factor: 2, maxDelay: 200, jitter: 0.25 };
const LONGEST_WAIT = 60_000;

interface Add {
  readonly job: EncodedJob;
  resolve(id: number): void;
  reject(reason: unknown): void;
}

/**
 * Joins single adds into one statement while an earlier one is on its way, so that concurrent callers share a
 * commit. A lone add leaves at once. Adds get their ids in the order they were made, awaited or not, but for those
 * that must wait for another transaction: they step aside, and hold no connection meanwhile.
 */
export class Adder {
  private readonly store: Store;
  /** The batch that has not left yet and has room. */
  private filling: { readonly adds: Add[]; length: number } | undefined;
  /** Settles after the latest batch, and never rejects. */
  private last: Promise<void> = Promise.resolve();
  /** For the value of each add that has stepped aside, the later adds with that value. */
  private readonly aside = new Map<string | undefined, Add[]>();
  /** Settles after the latest try of one of those. */
  private lastTry: Promise<unknown> = Promise.resolve();

  constructor(store: Store) {
    this.store = store;
  }

  add(job: EncodedJob): Promise<number> {
    return new Promise((resolve, reject) => {
      const batch = this.filling ?? this.open();
      batch.adds.push({ job, resolve, reject });
      batch.length += job.json.length;
      this.filling = batch.length < BATCH_LENGTH ? batch : undefined;
    });
  }

  /** Adds all of these or none, in a statement of their own. With a `label`, an error says which job it is about. */
  async addAll(jobs: readonly EncodedJob[], client?: Queryable, label?: string): Promise<number[]> {
    return idsIn(await this.outwait(jobs, await this.store.add(jobs, client)), label);
  }

  private open(): { adds: Add[]; length: number } {
    const adds: Add[] = [];
    this.last = this.last.then(() => {
      if (this.filling?.adds === adds) this.filling = undefined;
      return this.send(adds);
    });
    return { adds, length: 0 };
  }

  /** Settles each add, or sets it aside. One that is refused fails alone. */
  private async send(given: readonly Add[]): Promise<void> {
    const adds = given.filter((add) => !this.aside.get(add.job.once)?.push(add));
    if (adds.length === 0) return;
    const length = adds.slice(0, -1).reduce((sum, { job }) => sum + job.json.length, 0);
    if (length >= BATCH_LENGTH) return this.sendInHalves(adds);
    let reply: AddReply;
    try {
      reply = await this.store.add(adds.map(({ job }) => job));
    } catch (error) {
      for (const { reject } of adds) reject(error);
      return;
    }

    if (Array.isArray(reply)) {
      for (const [index, { resolve }] of adds.entries()) resolve(reply[index]);
    } else if (!isBusy(reply)) {
      const refused = new Map(reply.refused.map((refusal) => [adds[refusal.index as number], refusal]));
      for (const [{ reject }, refusal] of refused) reject(refusalError(refusal));
      await this.send(adds.filter((add) => !refused.has(add)));
    } else if (adds.length === 1) {
      void this.setAside(adds[0], reply);
    } else {
      await this.sendInHalves(adds);
    }
  }

  /** Later adds with the same value wait behind it, and then go on together. */
  private async setAside({ job, resolve, reject }: Add, busy: AddReply): Promise<void> {
    const behind: Add[] = [];
    this.aside.set(job.once, behind);
    await this.outwait([job], busy)
      .then((reply) => resolve(idsIn(reply)[0]))
      .catch(reject);
    this.last = this.last.then(() => {
      this.aside.delete(job.once);
      return this.send(behind);
    });
  }

  private async sendInHalves(adds: readonly Add[]): Promise<void> {
    await this.send(adds.slice(0, adds.length >> 1));
    await this.send(adds.slice(adds.length >> 1));
  }

  /** Tries again for as long as the reply is `busy`. */
  private async outwait(jobs: readonly EncodedJob[], first: AddReply): Promise<AddReply> {
    const deadline = performance.now() + LONGEST_WAIT;
    let reply = first;
    for (let tries = 0; isBusy(reply) && performance.now() < deadline; tries++) {
      if (tries > 0) await sleep(backoff(WAITING, tries));
      const trying = this.lastTry.then(() => this.store.add(jobs));
      this.lastTry = trying.catch(() => {});
      reply = await trying;
    }
    return reply;
  }
}

function idsIn(reply: AddReply, label?: string): number[] {
  if (Array.isArray(reply)) return reply;
  const [refusal] = reply.refused;
  const error = refusalError(refusal);
  if (label !== undefined && refusal.index !== undefined)
    error.message = `${label}[${refusal.index}]: ${error.message}`;
  throw error;
}
