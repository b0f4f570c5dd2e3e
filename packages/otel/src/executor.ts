import { LANES } from "@dispatchq/core";
import type { Executor, ExecutorEvents, TaskEvent, TaskInterceptor } from "@dispatchq/executor";
import { context } from "@opentelemetry/api";
import type { Backlog, Recorder } from "./recorder.js";

/** It listens only to events that observe. An `error` listener would keep rejections from being unhandled. */
export function instrumentExecutor(executor: Executor, recorder: Recorder): () => void {
  /** When each task that has yet to start was submitted, by id, oldest first. */
  const unstarted = { io: new Map<number, number>(), compute: new Map<number, number>() };

  const intercept: TaskInterceptor = (run, task, { id, name, lane, composition, attempt, waitTime }) => {
    unstarted[lane].delete(id);
    const span = {
      destination: lane,
      spanName: name === `task ${id}` ? undefined : name,
      // An attempt starts in its submitter's async context.
      senders: [{ context: context.active(), age: waitTime }],
      attributes: {
        "messaging.message.id": `${id}`,
        "messaging.message.conversation_id": `${composition}`,
        "dispatchq.attempt": attempt,
        "dispatchq.wait.duration": waitTime / 1000,
      },
      waits: [waitTime],
    };
    return recorder.record(span, (fail) => {
      task.onAbort(fail);
      return run();
    });
  };
  const onSubmit = ({ id, lane, submittedAt }: TaskEvent): void => void unstarted[lane].set(id, submittedAt);
  const onRetry = ({ lane }: TaskEvent): void => recorder.count(lane, "failed");
  const onSettle = ({ id, lane, outcome }: ExecutorEvents["settle"]): void => {
    unstarted[lane].delete(id);
    recorder.count(lane, outcome);
  };

  const stopIntercepting = executor.intercept(intercept);
  executor.on("submit", onSubmit).on("retry", onRetry).on("settle", onSettle);
  const stopObserving = recorder.observe(async () =>
    LANES.map((lane): [string, Backlog] => {
      const { queued, running } = executor.stats()[lane];
      const now = performance.now();
      const [oldest = now] = unstarted[lane].values();
      return [lane, { counts: { queued, running }, oldestWaiting: now - oldest }];
    }),
  );
  const stopObservingLimits = recorder.observeLimits(() => executor.stats());
  return () => {
    stopIntercepting();
    executor.off("submit", onSubmit).off("retry", onRetry).off("settle", onSettle);
    stopObserving();
    stopObservingLimits();
  };
}
