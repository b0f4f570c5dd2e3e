import type { Lease } from "./lease.js";
import type { Report } from "./report.js";

/** Fewer successes than this are not worth a transaction of their own. */
const WORTHWHILE = 200;

/**
 * During a stream of quick jobs, records successes on a second connection while claiming goes on. It takes only those
 * that free no key and no room in a limit, so no claim depends on them.
 */
export class Recorder {
  private readonly send: (report: Report) => Promise<void>;
  private readonly onIdle: () => void;
  private out = 0;

  /** `send` never rejects. */
  constructor(send: (report: Report) => Promise<void>, onIdle: () => void) {
    this.send = send;
    this.onIdle = onIdle;
  }

  get isIdle(): boolean {
    return this.out === 0;
  }

  /** Sends what it can of a report, and returns the rest. O(leases). */
  relieve(report: Report): Report {
    if (this.out > 1 || report.ended.length < WORTHWHILE) return report;
    const ended = report.ended.filter(isIndependent);
    if (ended.length < WORTHWHILE) return report;
    this.out++;
    void this.send({ ended, progressed: [], renewing: [], abandoned: [], checking: [] }).then(() => {
      if (--this.out === 0) this.onIdle();
    });
    return { ...report, ended: report.ended.filter((lease) => !isIndependent(lease)) };
  }
}

function isIndependent({ outcome, row }: Lease): boolean {
  return outcome?.kind === "succeeded" && !row.keyed && row.limitKeys === undefined;
}
