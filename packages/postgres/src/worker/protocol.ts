import type { Lane } from "@dispatchq/core";
import type { JobRow } from "../jobs/decode.js";
import type { Details } from "../jobs/row.js";
import type { StepReceipt, StepRequest, StepRow } from "../steps/protocol.js";

// What a worker and `sql/functions/exchange.sql` say to each other. Names are in their stored form, and lists of
// names or ids are PostgreSQL array literals.

/** A request is given a third of the lease, to leave time for another, but at least five seconds. */
export function requestTimeout(lease: number): number {
  return Math.max(lease / 3, 5000);
}

export interface LeaseSet {
  /** In step with `tokens`, and sorted. */
  ids: string;
  tokens: string;
  /** How many ms ago each handler started and ended, in step with `ids`. Only for failures, and where a job is kept. */
  starts?: string;
  ends?: string;
  /** The same ids, by claim. */
  claims: Record<number, string>;
}

/** The same in every request of a worker. */
export interface Identity {
  worker: string;
  lease: number;
  /** How long a claim or a renewal lasts. */
  term: number;
  names: string;
  lane?: Lane;
  engines: string;
  /** The sizes of the batches that handlers take, by name. */
  batches?: Record<string, number>;
}

export interface ReportFields {
  succeeded?: LeaseSet & { results: Record<number, string> };
  failed?: LeaseSet & {
    errors: Record<number, string>;
    delays: Record<number, number>;
    forget?: { job: number; name: string }[];
  };
  steps?: LeaseSet & StepRequest;
  suspended?: LeaseSet;
  /** By id, jobs that were suspended too soon: the ms for which their next runs are to stay up. */
  premature?: Record<number, number>;
  /** `started` are those whose `waitTimeout` no longer applies. */
  returned?: LeaseSet & { started?: string };
  /** How many successes and failures there are. */
  outcomes?: number;
  /** Begin by taking the lock, which all but the successes of plain jobs need. */
  lock?: true;
  progress?: LeaseSet & { values: Record<number, string> };
  /** Claims to extend. */
  renew?: string;
  /** Claims whose jobs still run as the worker stops. */
  abandon?: string;
  /** Asks which of these jobs were cancelled. */
  check?: string;
  /** The process stood still for `ms`, and so lost the leases of `ids`. One of `running` was the cause, if any was. */
  stalled?: { ms: number; ids: string; running: string };
}

export interface Demand {
  /** How many jobs can start at once. */
  slots: number;
  /** How many to claim at most. Beyond `slots`, only those with `quick` names. */
  wanted: number;
  /** Left out if every name is quick. */
  quick?: string;
  /** Claim, beyond `wanted`, one job that each of these waits for. */
  needs?: string;
  /** Every slot waits in `queue.call` for a job that needs a slot. */
  stuck?: true;
}

/** Only the database reads these two: where a fair worker's rounds stand, and where each line began. */
export type Rounds = Record<string, unknown>;
export type Fronts = Record<string, unknown>;

export interface SearchFields {
  /** Set for a fair worker. See `sql/functions/lines/fair.sql`. */
  rounds?: Rounds;
  prefer?: string;
  /** How many jobs may be chosen for their locality. */
  preferred?: number;
  /** How many more jobs than `wanted` to look at in each line, as the first ones may be unable to start. */
  dig: number;
  /** Read the lines from here on, and say where they begin now. */
  resume?: Fronts;
  /** See to delays, expired leases and dependencies too. */
  chores?: true;
}

export interface ExchangeRequest extends Identity, ReportFields, Demand, SearchFields {
  /** Counts the worker's exchanges. */
  round: number;
  /** The last round that was answered, if any since were not. */
  answered?: number;
  /** For how many ms room may be kept idle until this worker comes for it. */
  reserve: number;
  /** Asks how long each claimed job has waited. */
  waits?: true;
}

/** What is left out is zero, false or `undefined`. */
export interface ClaimedRow {
  id: number;
  token: number;
  composition: number;
  name: string;
  /** In ms since 1970. */
  runAt: number;
  /** The ms that are left of its `waitTimeout`. */
  startWithin?: number;
  keep?: number;
  /** A cancel has been committed, and not yet applied. */
  cancelling?: true;
  payload?: unknown;
  details?: Details;
  failures?: number;
  /** Leases lost since an attempt last ended. The next three come with it. */
  lapses?: number;
  crashes?: number;
  maxCrashes?: number;
  turnsOutlived?: number;
  hasSteps?: true;
  awaited?: true;
  keyed?: true;
  /** It keeps its keys if it fails. */
  hold?: true;
  /** In ms. */
  waited?: number;
}

/** The answer to a report. */
export interface Acknowledgement {
  /** The claims that were extended. */
  renewed?: number[] | null;
  /** The tokens of outcomes that came after their job had been taken back. */
  refused?: number[] | null;
  /** The tokens of outcomes of cancelled jobs. */
  dropped?: number[] | null;
  /** The ids that `check` asked for. */
  cancelled?: number[];
  steps?: StepReceipt;
}

export interface Receipt extends Acknowledgement {
  /** The number of the lease that has the claimed jobs. */
  claim?: number;
  /** The steps of the claimed jobs that have any, as far as the reply had room. */
  remembered?: Record<number, StepRow[]> | null;
  /** For each job that was claimed for `needs`, who needs it. */
  loans?: Record<number, number> | null;
  /** For each job that was claimed to follow another in a batch, the first job on its keys. */
  leaders?: Record<number, number> | null;
  /** The rounds that have moved on. */
  rounds?: Rounds | null;
  /** There may be more to claim at once. */
  again?: boolean | null;
  /** The claim met jobs that only the holder of the lock can lease. */
  gated?: boolean;
  /** How many of the claimed jobs have the locality that the worker prefers. */
  nearby?: number;
  /** Slots stayed empty although there were suitable jobs, so more may be had shortly. */
  contended?: boolean | null;
  fronts?: Fronts | null;
  /** About how many index entries of departed rows the exchange stepped over. */
  dead: number;
  /** The ms until the next chore. */
  dueIn: number | null;
}

export type ExchangeReply = [claimed: ClaimedRow[], receipt: Receipt, failed: JobRow[]];
