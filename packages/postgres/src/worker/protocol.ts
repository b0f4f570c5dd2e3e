import type { Lane } from "@dispatchq/core";
import type { JobRow } from "../jobs/decode.js";
import type { Details } from "../jobs/encode.js";

/** Two PostgreSQL array literals in step, sorted by id. */
export interface LeaseSet {
  ids: string;
  tokens: string;
}

/** The argument of `sql/operations/exchange.sql`. Names are in their stored form, and lists of them are array literals. */
export interface ExchangeRequest {
  worker: string;
  /** Counts the worker's exchanges. */
  round: number;
  /** The last round that was answered, if any since were not. */
  answered?: number;
  lease: number;
  retention: number;

  succeeded?: LeaseSet & { results: Record<number, string> };
  failed?: LeaseSet & { errors: Record<number, string>; delays: Record<number, number> };
  /** Whether any of those two have keys or paths. */
  keyed?: true;
  renew?: LeaseSet;
  unstarted?: LeaseSet;
  /** Look for back-offs and leases that have ended. */
  sweep?: true;

  names: string;
  lane?: Lane;
  engine?: string;
  prefer?: string;
  /** How many jobs may be chosen for their locality. */
  favours: number;
  /** How many jobs can start at once. */
  slots: number;
  /** How many to claim at most. Beyond `slots`, only those with `quick` names. */
  wanted: number;
  quick: string;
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
  lapses?: number;
  awaited?: true;
  keyed?: true;
}

/** The jobs claimed for their locality, those claimed for their age, and the rest of the news. */
export type ExchangeReply = [nearby: ClaimedRow[], oldest: ClaimedRow[], receipt: Receipt];

export interface Receipt {
  /** Tokens. */
  renewed: number[] | null;
  /** The tokens of outcomes that came too late. */
  refused: number[] | null;
  failed: JobRow[] | null;
  /** After a sweep, the ms until the next back-off or lease ends. */
  dueIn: number | null;
  /** Slots stayed empty although there were suitable jobs, so more may be had shortly. */
  contended: boolean;
  /** More new jobs wait to be put in line. */
  unfinished: boolean;
}
