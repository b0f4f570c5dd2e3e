import type { WorkSettings } from "./options.js";
import type { ExchangeRequest, Receipt, Round, SearchFields } from "./protocol.js";

/** A healthy queue has fewer index entries of departed jobs at its front than this. */
const TOLERANCE = 4000;
/** Stepping over this many takes about a tenth of a ms, so looks at the front get a tenth of a worker's time. */
const ENTRIES_PER_MS = 1000;
const LONGEST_RESUME = 2000;

/**
 * Where a worker's next claim looks.
 *
 * While an old transaction is open, nothing removes the index entries of jobs that have left, and a look at the front
 * of the queue steps over them all. So claims then resume where the last one began, for as long as that finds jobs,
 * and go back to the front only now and then.
 */
export class Search {
  private readonly settings: WorkSettings;
  /** Claims in a row that were made for locality. */
  private skips = 0;
  private heads: unknown[] = [];
  private round: Round = {};
  private resumeUntil = 0;
  /** From when on to look further into a long run of new jobs, as none of those at its front suit this worker. */
  private starvedFrom = Infinity;

  constructor(settings: WorkSettings) {
    this.settings = settings;
  }

  fields(wanted: number, now: number): SearchFields {
    const { prefer, maxSkips, order } = this.settings;
    const fields: SearchFields = { tolerance: TOLERANCE };
    if (order === "fair") fields.fair = this.round;
    if (now < this.resumeUntil) fields.resume = this.heads;
    else if (now >= this.starvedFrom) fields.starved = true;
    if (prefer !== undefined && this.skips < maxSkips) {
      fields.prefer = prefer;
      fields.preferred = Math.min(wanted, maxSkips - this.skips);
    }
    return fields;
  }

  /** Learns from a claim of so many jobs, and returns the ms until the front is owed a look. */
  update(request: ExchangeRequest, receipt: Receipt, claimed: number, sentAt: number): number {
    const now = performance.now();
    this.round = receipt.round ?? this.round;
    if (claimed > 0) this.skips = receipt.nearby === claimed ? this.skips + claimed : 0;
    if (request.wanted > 0) this.heads = receipt.heads ?? [];

    if (request.resume !== undefined) {
      if (claimed === 0 && (request.wanted > 0 || request.needs !== undefined)) this.resumeUntil = now;
      return this.resumeUntil - now;
    }
    if (receipt.passed > TOLERANCE)
      this.resumeUntil = now + Math.min(receipt.passed / ENTRIES_PER_MS, LONGEST_RESUME);
    if (!receipt.unfinished || claimed > 0 || request.slots === 0) this.starvedFrom = Infinity;
    // It reads all the new jobs, so it gets at most half of the time.
    else if (request.starved) this.starvedFrom = now + (now - sentAt);
    else this.starvedFrom = Math.min(this.starvedFrom, now);
    return Infinity;
  }
}
