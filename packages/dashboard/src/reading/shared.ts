// The reads that several pages make.
import type { Health, LimitUse, Overview, WorkerInfo } from "@dispatchq/postgres";
import { BOUNDS } from "../bounds.js";
import { type Filter, forQueue } from "../filter.js";
import type { Visit } from "../visit.js";

/** `ahead` is the ms by which the queue's clock is ahead of this machine's. */
export function readHealth({ queue, reads }: Visit): Promise<Health & { ahead: number }> {
  return reads.need(["health"], async () => {
    const health = await queue.health();
    return { ...health, ahead: health.at.getTime() - Date.now() };
  });
}

export function readWorkers({ queue, reads }: Visit): Promise<WorkerInfo[]> {
  return reads.need(["workers"], () => queue.workers());
}

export function readLimits({ queue, reads }: Visit): Promise<LimitUse[]> {
  return reads.need(["limits"], () => queue.limits());
}

/** The arguments of `need` or `want`. */
type Read<Value> = [key: unknown[], read: () => Promise<Value>];

export function countRead({ queue }: Visit, filter: Filter): Read<number> {
  return [["count", filter], () => queue.count(forQueue(filter))];
}

export function overviewRead({ queue }: Visit): Read<Overview> {
  return [["overview"], () => queue.overview({ top: BOUNDS.top })];
}
