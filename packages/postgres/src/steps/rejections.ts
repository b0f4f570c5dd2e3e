import { revivedError, storedError } from "../jobs/errors.js";
import type { EndedStep } from "./protocol.js";

/** Bounds the search through an error's causes. */
const MOST_CAUSES = 10_000;

/** What a handler's throw means for its steps. */
export interface Blame {
  /** For the retry policy: what the step itself threw, if the handler has only passed that on. */
  readonly thrown: unknown;
  /** The steps to try again. */
  readonly forget: string[];
  /** Whether another attempt could only do a step's work again in vain. */
  readonly isFinal: boolean;
}

/**
 * The errors of one run's steps. A handler gets each as it is stored, the first time too, so that a `catch` takes the
 * same branch on every run.
 */
export class Rejections {
  private readonly originals = new Map<string, unknown>();
  private readonly finals = new Set<string>();
  private readonly steps = new Map<unknown, string>();
  /** Those that the handler has been told of since it last asked for a step. */
  private latest: string[] = [];

  /** Returns what to store. */
  store(step: string, thrown: unknown): string {
    this.originals.set(step, thrown);
    return JSON.stringify(storedError(thrown));
  }

  /** The step has done its work, and only its result could not be stored. */
  markFinal(step: string): void {
    this.finals.add(step);
  }

  revive(step: string, stored: string): Error {
    const error = revivedError(JSON.parse(stored));
    this.steps.set(error, step);
    this.latest.push(step);
    return error;
  }

  /** The handler has asked for a step, which may follow from the rejections so far. */
  movedOn(): void {
    this.latest = [];
  }

  /**
   * A step has ended the attempt if its error was thrown, or is among the causes of what was. So has one that no step
   * followed, which a run can tell once it `hasCaughtUp` with the record. The rejections that were `untold` behind it are
   * forgotten too, or each would cost an attempt of its own.
   */
  blame(thrown: unknown, untold: readonly EndedStep[], hasCaughtUp: boolean): Blame {
    const forget = hasCaughtUp ? [...this.latest] : [];
    const errors = new Set([thrown]);
    for (const error of errors) {
      const step = this.steps.get(error);
      if (step !== undefined) forget.push(step);
      else if (error instanceof Error && errors.size < MOST_CAUSES)
        for (const cause of [error.cause, (error as AggregateError).errors].flat()) errors.add(cause);
    }
    const isFinal = forget.some((step) => this.finals.has(step));
    if (forget.length > 0) for (const { name, error } of untold) if (error !== undefined) forget.push(name);
    const passedOn = this.steps.get(thrown) as string;
    return { thrown: this.originals.has(passedOn) ? this.originals.get(passedOn) : thrown, forget, isFinal };
  }
}
