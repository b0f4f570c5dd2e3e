import type { WorkSettings } from "./options.js";
import type { ExchangeRequest, Fronts, Receipt, Rounds, SearchFields } from "./protocol.js";

/** A healthy queue has fewer index entries of departed rows at its fronts than this. */
const TOLERANCE = 2000;
/** Stepping over this many takes about a twentieth of a ms, so looks at the fronts get a twentieth of a worker's time. */
const ENTRIES_PER_MS = 500;
const LONGEST_RESUME = 2000;
const DIG = { first: 16, factor: 4, most: 1000 };
/** A fair worker remembers its rounds for so many priorities. */
const MOST_ROUNDS = 32;

/**
 * Where a worker's next claim looks.
 *
 * While an old transaction is open, nothing removes the index entries of rows that have left, and a look at the front
 * of a line steps over them all. So claims then resume where the last one began, and go back to the fronts, and to the
 * chores, only now and then.
 */
export class Search {
  private readonly settings: WorkSettings;
  /** Claims in a row that were made for locality. */
  private skips = 0;
  private dig = 0;
  private rounds: Rounds = {};
  /** Set while looks at the fronts are slow. */
  private fronts: Fronts | undefined;
  private resumeUntil = 0;

  constructor(settings: WorkSettings) {
    this.settings = settings;
  }

  fields(wanted: number, now: number): SearchFields {
    const { prefer, maxSkips, order } = this.settings;
    const fields: SearchFields = { dig: this.dig };
    if (now >= this.resumeUntil) {
      fields.chores = true;
      this.fronts &&= {};
    }
    fields.resume = this.fronts;
    if (order === "fair") fields.rounds = this.rounds;
    if (prefer !== undefined && this.skips < maxSkips) {
      fields.prefer = prefer;
      fields.preferred = Math.min(wanted, maxSkips - this.skips);
    }
    return fields;
  }

  /** Learns from a claim of so many jobs, and returns the ms until the fronts are owed a look. */
  update(request: ExchangeRequest, receipt: Receipt, claimed: number): number {
    const now = performance.now();
    if (claimed > 0) this.skips = receipt.nearby === claimed ? this.skips + claimed : 0;
    this.dig = receipt.again ? Math.min(this.dig * DIG.factor || DIG.first, DIG.most) : 0;
    if (receipt.rounds) {
      const older = Object.entries(this.rounds).filter(([rank]) => receipt.rounds?.[rank] === undefined);
      this.rounds = { ...Object.fromEntries(older.slice(-MOST_ROUNDS)), ...receipt.rounds };
    }

    if (this.fronts) Object.assign(this.fronts, receipt.fronts);
    if (request.chores && receipt.dead > TOLERANCE) {
      this.fronts ??= {};
      this.resumeUntil = now + Math.min(receipt.dead / ENTRIES_PER_MS, LONGEST_RESUME);
    } else if (request.chores && request.wanted > 0) {
      this.fronts = undefined;
    }
    return this.resumeUntil - now;
  }
}
