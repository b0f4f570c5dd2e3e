import { byClaim, needsLock } from "./lease.js";
import { NO_NEWS, type Report } from "./report.js";

/** Fewer successes than this are not worth a transaction of their own. */
const WORTHWHILE = 200;

/**
 * During a stream of quick jobs, records successes on a second connection while claiming goes on. It takes only whole
 * claims that free no key and no room in a limit, so the two connections never wait for each other.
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
    // A job's progress must be stored before its success.
    if (report.progressed.some(({ outcome }) => outcome !== undefined)) return report;
    const whole = [...byClaim(report.ended)].filter(
      ([{ size }, leases]) => leases.length === size && !leases.some(needsLock),
    );
    const ended = whole.flatMap(([, leases]) => leases);
    if (ended.length < WORTHWHILE) return report;
    this.out++;
    void this.send({ ...NO_NEWS, ended }).then(() => {
      if (--this.out === 0) this.onIdle();
    });
    const taken = new Set(whole.map(([claim]) => claim));
    return { ...report, ended: report.ended.filter(({ claim }) => !taken.has(claim)) };
  }
}
