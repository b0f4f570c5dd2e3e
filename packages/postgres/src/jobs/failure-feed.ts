import { setTimeout as sleep } from "node:timers/promises";
import { backoff } from "@dispatchq/core";
import { RECONNECTING } from "../database/failure.js";
import type { Store } from "../database/store.js";
import type { FailedJob } from "../types.js";
import { decodeJob, type JobRow } from "./decode.js";

/** A reply may hold a payload of the largest size for each job. */
const PAGE = 100;

/**
 * Reads the jobs that other processes failed, whose notices carry only an id. One query is out at a time, so a
 * flood of failures takes one connection, and the ids wait through an outage.
 */
export class FailureFeed {
  private readonly store: Store;
  private readonly deliver: (job: FailedJob) => void;
  private readonly report: (error: Error) => void;
  /** Those that arrived since the reader last took them. */
  private ids: number[] = [];
  private reading: Promise<void> | undefined;
  private readonly closing = new AbortController();

  constructor(store: Store, deliver: (job: FailedJob) => void, report: (error: Error) => void) {
    this.store = store;
    this.deliver = deliver;
    this.report = report;
  }

  add(id: number): void {
    if (this.closing.signal.aborted) return;
    this.ids.push(id);
    this.reading ??= this.read();
  }

  /** Drops what has not been read. */
  async close(): Promise<void> {
    this.closing.abort();
    await this.reading;
  }

  private async read(): Promise<void> {
    // The notices of one commit arrive together, and are worth one query.
    await undefined;
    while (this.ids.length > 0) {
      const ids = this.ids.splice(0);
      for (let at = 0; at < ids.length; at += PAGE) {
        for (const row of await this.fetch(ids.slice(at, at + PAGE)))
          this.deliver(decodeJob(row) as FailedJob);
      }
    }
    this.reading = undefined;
  }

  /** A job that has been retried or discarded meanwhile is left out. */
  private async fetch(ids: number[]): Promise<JobRow[]> {
    const { signal } = this.closing;
    for (let failures = 1; !signal.aborted; failures++) {
      try {
        return await this.store.run<JobRow[]>("failed_among", { ids: `{${ids.join()}}` });
      } catch (error) {
        this.report(error as Error);
        await sleep(backoff(RECONNECTING, failures), undefined, { signal }).catch(() => {});
      }
    }
    return [];
  }
}
