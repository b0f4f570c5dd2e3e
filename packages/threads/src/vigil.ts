/** A call that cost less than this, in ms, suggests that the next reply is about to arrive. */
const QUICK = 0.05;
/** Some tens of microseconds of an empty event loop. */
const TURNS = 32;

/**
 * Keeps the event loop from going to sleep for a moment after a quick call. Waking it takes longer than such a
 * call does, and the thread stands idle meanwhile. Timers and IO run as usual.
 */
export class Vigil {
  private turnsLeft = 0;

  afterCall(cost: number): void {
    if (cost >= QUICK) return;
    if (this.turnsLeft === 0) setImmediate(this.turn);
    this.turnsLeft = TURNS;
  }

  private readonly turn = (): void => {
    if (--this.turnsLeft > 0) setImmediate(this.turn);
  };
}
