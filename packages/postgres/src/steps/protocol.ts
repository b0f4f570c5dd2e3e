import type { Refusal } from "../jobs/refusals.js";
import type { StepKind } from "../types.js";

// What a run and `sql/functions/steps` say to each other. Names are in their stored form, and results and errors are JSON.

/** How a step ended. It has at most one of the two. */
export interface Ending {
  result?: string;
  error?: string;
}

/** A step whose function has ended, or a wait that was refused. */
export interface EndedWrite extends Ending {
  name: string;
  kind: StepKind;
  number: number;
  /** How many ms ago it began. */
  age: number;
}

/** A wait that begins. */
export interface WaitWrite {
  name: string;
  kind: Exclude<StepKind, "step">;
  age: number;
  /** After how long it ends by itself, and with what error. */
  ms?: number;
  error?: string;
  event?: string;
  /** The job of a call, from `encodeJob`. */
  row?: string;
}

/** Asks which waits are over, and gives them this number. */
export interface LookWrite {
  number: number;
  /** The answer to it may have been lost. */
  again?: true;
}

export interface Writes {
  ended: EndedWrite;
  waits: WaitWrite;
  looks: LookWrite;
}

export interface Answers {
  ended: undefined;
  waits: Refusal | undefined;
  looks: {
    ended: StepRow[] | null;
    /** The ms until the next wait ends by itself. */
    dueIn: number | null;
  };
}

/** The writes of all the runs in one exchange. */
export type StepRequest = { [Kind in keyof Writes]?: (Writes[Kind] & { job: number })[] };

export interface StepReceipt {
  /** The jobs whose leases stood, and those of them that were not cancelled. */
  leased: number[];
  recorded: number[];
  refused: (Refusal & { job: number; name: string })[] | null;
  looks: Record<number, Answers["looks"]> | null;
}

/** A step that has ended, as its handler is to be told. Times are in ms since 1970. */
export interface EndedStep extends Ending {
  name: string;
  startedAt: number;
  endsAt?: number;
}

/** A stored step. */
export interface StepRow extends EndedStep {
  kind: StepKind;
  /** Left out while it is open. */
  number?: number;
  /** Of its result, which is left out past the limit. */
  bytes: number;
  isOver: boolean;
  event?: string;
  child?: number;
  forgotten?: true;
}
