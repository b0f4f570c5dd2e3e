import Denque from "denque";

interface Gap {
  /** The id whose early arrival revealed the gap. */
  readonly end: number;
  readonly due: number;
}

/** Gaps that fall due within this share of the timeout are reported together. */
const SLACK = 0.05;

/**
 * Times the gaps in a sequence of ids, with one timer. Each gap gets a whole timeout of its own before it is
 * reported, so that a host that skips what is missing never skips an id that was only a moment late.
 * Every operation is amortised O(1).
 */
export class GapWatch {
  private readonly timeout: number;
  private readonly report: (end: number) => void;
  /** The open gaps, lowest first. */
  private gaps = new Denque<Gap>();
  private timer: ReturnType<typeof setTimeout> | undefined = undefined;
  private timerDue = Infinity;

  /** `report` is told that whatever is still missing below `end` is overdue. */
  constructor(timeout: number, report: (end: number) => void) {
    this.timeout = timeout;
    this.report = report;
  }

  /** Notes an id that has to wait for earlier ones. */
  arrivedEarly(id: number): void {
    const last = this.gaps.peekBack();
    if (last !== undefined && id < last.end) return;
    this.gaps.push({ end: id, due: performance.now() + this.timeout });
    if (last === undefined) this.arm();
  }

  /** Notes that nothing is missing below `next`. */
  advancedTo(next: number): void {
    if (this.gaps.isEmpty()) return;
    while ((this.gaps.peekFront()?.end ?? Infinity) < next) this.gaps.shift();
    const first = this.gaps.peekFront();
    if (first === undefined) this.stop();
    else if (first.due < this.timerDue) this.arm();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.gaps = new Denque();
  }

  private arm(now = performance.now()): void {
    clearTimeout(this.timer);
    this.timerDue = (this.gaps.peekFront() as Gap).due;
    this.timer = setTimeout(() => this.expire(), Math.max(0, Math.round(this.timerDue - now)));
  }

  private expire(): void {
    // A timer may fire a little before the clock says that it is due.
    const now = Math.max(performance.now(), this.timerDue);
    let end: number | undefined;
    while ((this.gaps.peekFront()?.due ?? Infinity) <= now + this.timeout * SLACK)
      end = this.gaps.shift()?.end;
    if (end !== undefined) this.gaps.unshift({ end, due: now + this.timeout });
    this.arm(now);
    if (end !== undefined) this.report(end);
  }
}
