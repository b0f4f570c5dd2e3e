import type { Lane } from "@dispatchq/core";
import type { JobRow } from "../jobs/decode.js";
import type { Details } from "../jobs/row.js";

// What a worker and `sql/operations/exchange.sql` say to each other. Names are in their stored form, and lists of
// names or ids are PostgreSQL array literals.

/** Two arrays in step, sorted by id. */
export interface LeaseSet {
  ids: string;
  tokens: string;
}

/** The same in every request of a worker. */
export interface Identity {
  worker: string;
  lease: number;
  /** How long a claim or a renewal lasts. */
  term: number;
  retention: number;
  names: string;
  lane?: Lane;
  engines: string;
  /** The sizes of the batches that handlers take, by name. */
  batches?: Record<string, number>;
}

export interface ReportFields {
  succeeded?: LeaseSet & { results: Record<number, string> };
  failed?: LeaseSet & { errors: Record<number, string>; delays: Record<number, number> };
  returned?: LeaseSet;
  /** How many leases those three have in all. */
  outcomes?: number;
  /** Those of them that use limits. */
  limited?: LeaseSet;
  /** Begin with `lock_holds()`, as outcomes with keys, paths or limits need it. */
  lock?: true;
  progress?: LeaseSet & { values: Record<number, string> };
  renew?: LeaseSet;
  /** Still running as the worker stops. */
  abandon?: LeaseSet;
  /** Asks which of these were cancelled. */
  check?: LeaseSet;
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
}

/** Where a fair worker's round stands. See `sql/operations/claim/fair.sql`. */
export interface Round {
  after?: number;
  until?: number;
}

export interface SearchFields {
  fair?: Round;
  prefer?: string;
  /** How many jobs may be chosen for their locality. */
  preferred?: number;
  /** `heads` from the last receipt. The claim goes on from there, and the chores are skipped. */
  resume?: unknown[];
  /** Asks for `heads` if `passed` is above this. */
  tolerance: number;
  /** Look for suitable jobs beyond those that are next to be put in line. */
  starved?: true;
}

export interface ExchangeRequest extends Identity, ReportFields, Demand, SearchFields {
  /** Counts the worker's exchanges. */
  round: number;
  /** The last round that was answered, if any since were not. */
  answered?: number;
  /** Asks how long each claimed job has waited. */
  waits?: true;
}

/** What is left out is zero, false or `undefined`. */
export interface ClaimedRow {
  id: number;
  token: number;
  composition: number;
  name: string;
  payload?: unknown;
  details?: Details;
  failures?: number;
  /** Leases lost since an attempt last ended. The next three come with it. */
  lapses?: number;
  crashes?: number;
  maxCrashes?: number;
  turnsOutlived?: number;
  awaited?: true;
  keyed?: true;
  /** It keeps its keys if it fails. */
  hold?: true;
  /** The numbers of the limit keys that it uses. */
  limitKeys?: string[];
  /** In ms. */
  waited?: number;
}

/** The answer to a report. Each list is of tokens. */
export interface Acknowledgement {
  renewed?: number[] | null;
  /** Outcomes that came after their job had been taken back. */
  refused?: number[] | null;
  /** Outcomes of cancelled jobs. */
  dropped?: number[] | null;
  /** The answer to `check`. */
  cancelled?: number[];
}

export interface Receipt extends Acknowledgement {
  /** For each job that was claimed for `needs`, who needs it. */
  needers?: Record<number, number> | null;
  /** For each job that was claimed to follow another in a batch, the first job on its keys. */
  leaders?: Record<number, number>;
  round?: Round | null;
  /** There may be more to claim at once. */
  again: boolean | null;
  /** The claim met jobs that only the holder of `lock_holds()` can lease. */
  gated: boolean;
  /** Set if jobs that others come after have ended: whether those others are yet to be looked at. */
  unsettled?: boolean;
  /** How many jobs were claimed for their locality. */
  nearby?: number;
  /** Slots stayed empty although there were suitable jobs, so more may be had shortly. */
  contended?: boolean;
  /** Where each kind of suitable job began. */
  heads?: unknown[] | null;
  /** How many index entries of departed jobs the look at the front stepped over. */
  passed: number;
  /** More jobs wait to be put in line. */
  unfinished: boolean | null;
  /** The ms until the next delay, back-off or lease ends. */
  dueIn: number | null;
}

export type ExchangeReply = [claimed: ClaimedRow[], receipt: Receipt, failed: JobRow[]];
