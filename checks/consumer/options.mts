// Under `exactOptionalPropertyTypes`, an option that may be left out must take `undefined` too.
import type { CheckOptions } from "@dispatchq/conformance";
import type { DashboardOptions } from "@dispatchq/dashboard";
import type { InstrumentOptions } from "@dispatchq/otel";
import type {
  AddOptions,
  CallOptions,
  OpenOptions,
  RetryManyOptions,
  ScheduleOptions,
  StopOptions,
  WorkOptions,
} from "@dispatchq/postgres";
import type { ThreadMapOptions, ThreadOptions, ThreadsOptions } from "@dispatchq/threads";
import type * as dispatchq from "dispatchq";

/** The names of the options that do not. */
type Refusing<Options> = Options extends object
  ? {
      [Name in keyof Options]-?: Record<never, never> extends Pick<Options, Name>
        ? Record<Name, undefined> extends Pick<Options, Name>
          ? never
          : Name
        : never;
    }[keyof Options]
  : never;

declare const refusing: Refusing<
  | dispatchq.ComposeOptions
  | dispatchq.CoresFormula
  | dispatchq.DispatcherOptions
  | dispatchq.ExecutorOptions
  | dispatchq.MapOptions
  | dispatchq.NamedLimit
  | dispatchq.NextOptions
  | dispatchq.PushOptions
  | dispatchq.Query<unknown>
  | dispatchq.RetryOptions
  | dispatchq.SequencerOptions
  | dispatchq.SvgOptions
  | dispatchq.TaskOptions
  | dispatchq.TimelineOptions
  | dispatchq.UpdateOptions
  | dispatchq.UpdaterOptions<unknown, string, unknown>
  | dispatchq.UseOption
  | Parameters<dispatchq.Executor["close" | "inspect"]>[0]
  | AddOptions
  | CallOptions
  | OpenOptions
  | RetryManyOptions
  | StopOptions
  | WorkOptions
  | Pick<ScheduleOptions, "timeZone">
  | CheckOptions
  | DashboardOptions
  | InstrumentOptions
  | ThreadMapOptions
  | ThreadOptions
  | ThreadsOptions
>;

export const none = (): never => refusing;
export const typedProgress: ThreadOptions = { onProgress: (share: number) => share };
console.log("ok");
