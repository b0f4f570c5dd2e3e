import type { DispatchError } from "@dispatchq/core";
import type { Outcome } from "@dispatchq/executor";
import { context } from "@opentelemetry/api";
import { type Carrier, fromCarrier, toCarrier } from "./lineage.js";
import { type Attempt, type Backlog, isSuspension, type Recorder } from "./recorder.js";

interface StartedJob {
  readonly job: {
    readonly id: number;
    readonly name: string;
    readonly composition: number;
    readonly attempt: number;
  };
  readonly carried: Carrier | undefined;
  readonly waited: number;
}

const STATES = ["queued", "blocked", "delayed", "running", "failed"] as const;

/** What is used of a `PostgresQueue`. It is spelt out, so that an app with only an executor needs no database driver. */
export interface Queue {
  readonly work: unknown;
  intercept(interceptor: {
    carry(): Carrier | undefined;
    attempt<Result>(jobs: readonly StartedJob[], run: () => Promise<Result>): Promise<Result>;
    step<Result>(job: unknown, name: string, run: () => Promise<Result>): Promise<Result>;
  }): () => void;
  stats(options: {
    groupBy: "name";
  }): Promise<Record<string, Record<(typeof STATES)[number] | "oldestWaiting", number>>>;
}

export function instrumentQueue(queue: Queue, recorder: Recorder): () => void {
  const stopIntercepting = queue.intercept({
    carry: () => toCarrier(context.active()),
    attempt(jobs, run) {
      const result = recorder.record(attemptOf(jobs), async (fail) => {
        const results = await run();
        const error = jobs.map((_, index) => errorAt(results, index)).find(Boolean);
        if (error) fail(error);
        return results;
      });
      const count = (outcomeAt: (index: number) => Outcome | "suspended"): void => {
        for (const [index, { job }] of jobs.entries()) recorder.count(job.name, outcomeAt(index));
      };
      result.then(
        (results) => count((index) => (errorAt(results, index) ? "failed" : "completed")),
        (error) => count(() => outcomeOf(error)),
      );
      return result;
    },
    step: (_, name, run) => recorder.recordStep(name, run),
  });
  const stopObserving = recorder.observe(async () =>
    Object.entries(await queue.stats({ groupBy: "name" })).map(([name, stats]): [string, Backlog] => [
      name,
      {
        counts: Object.fromEntries(STATES.map((state) => [state, stats[state]])),
        oldestWaiting: stats.oldestWaiting,
      },
    ]),
  );
  return () => {
    stopIntercepting();
    stopObserving();
  };
}

function outcomeOf(error: DispatchError | undefined): Outcome | "suspended" {
  if (error?.code === "ERR_CLEARED") return "cancelled";
  return isSuspension(error) ? "suspended" : "failed";
}

/** A job of a batch fails alone by an error in its place among the results. */
function errorAt(results: unknown, index: number): Error | undefined {
  return Array.isArray(results) && results[index] instanceof Error ? results[index] : undefined;
}

function attemptOf(jobs: readonly StartedJob[]): Attempt {
  const [{ job, waited }] = jobs;
  const attributes =
    jobs.length > 1
      ? { "messaging.batch.message_count": jobs.length }
      : {
          "messaging.message.id": `${job.id}`,
          "messaging.message.conversation_id": `${job.composition}`,
          "dispatchq.attempt": job.attempt,
          "dispatchq.wait.duration": waited / 1000,
        };
  return {
    destination: job.name,
    senders: jobs.map(({ carried }) => fromCarrier(carried)),
    attributes,
    waits: jobs.map(({ waited }) => waited),
  };
}
