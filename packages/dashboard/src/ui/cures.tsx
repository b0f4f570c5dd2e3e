// What to do about each cause of waiting. The overview and a job's own page offer the same.
import type { LimitUse, WorkerInfo } from "@dispatchq/postgres";
import { paths } from "../paths.js";
import { Ask, Do } from "./links.js";
import { clip } from "./text.js";
import type { Html } from "./view.js";

export function FailedJobCure({ id }: { id: number }): Html {
  return (
    <>
      <Do to={paths.change("retry", { id })} primary>
        Retry job {id}
      </Do>
      <Ask to={paths.change("cancel", { id })}>Cancel job {id}</Ask>
    </>
  );
}

interface LimitCureProps {
  lack: { limit: string; key: string; until?: Date };
  limits: LimitUse[];
}

/** The queue does not say whether a key waits for a rate or a back-off, only whether any key is backing off. */
export function LimitCure({ lack: { limit, key, until }, limits }: LimitCureProps): Html {
  const backingOff =
    until !== undefined && limits.some((one) => one.name === limit && one.keysBackingOff > 0);
  return (
    <>
      {backingOff && (
        <Do to={paths.endBackOff(limit, key)} primary>
          End the back-off
        </Do>
      )}
      <Ask to={paths.limit(limit, key)} primary={!backingOff}>
        Change the limit
      </Ask>
    </>
  );
}

export function PauseCure({ name }: { name: string }): Html {
  return (
    <Do to={paths.resume(name)} primary>
      Resume {clip(name, 30)}
    </Do>
  );
}

export function PauseOrResume({ name, paused }: { name: string; paused: string[] }): Html {
  return paused.includes(name) ? (
    <Do to={paths.resume(name)} label={`Resume ${clip(name)}`}>
      Resume
    </Do>
  ) : (
    <Ask to={paths.pause(name)} label={`Pause ${clip(name)}`}>
      Pause
    </Ask>
  );
}

/** Why no worker has taken a queued job of this name, as far as the list of workers can tell. */
export function workerAdvice(name: string, workers: WorkerInfo[]): string {
  const able = workers.filter(({ alive, names }) => alive && names.includes(name));
  if (able.length === 0) return `No live worker handles ${clip(name)}. Start one that does.`;
  if (able.every(({ running, concurrency }) => running >= concurrency))
    return `Every worker for ${clip(name)} is full. Start another, or raise their concurrency.`;
  return `A worker for ${clip(name)} has room. If the wait goes on, check its lane and engine.`;
}
