/** One composition's place in the round of one priority. It lasts while the composition has entries there. */
export class Turn {
  /** The lowest goes next. It only ever rises. */
  number: number;
  size = 0;
  readonly priority: number;
  readonly composition: unknown;

  constructor(number: number, priority: number, composition: unknown) {
    this.number = number;
    this.priority = priority;
    this.composition = composition;
  }
}

/** Round robin: a composition goes to the back when it gets its first entry, and each time it is served. All O(1). */
export class Turns {
  private count = 0;
  private readonly rounds = new Map<number, Map<unknown, Turn>>();

  /** The turn of an entry that is being queued. With no composition, it has one to itself. */
  join(priority: number, composition: unknown): Turn {
    const round = composition === undefined ? undefined : this.round(priority);
    let turn = round?.get(composition);
    if (turn === undefined) {
      turn = new Turn(this.count++, priority, composition);
      round?.set(composition, turn);
    }
    turn.size++;
    return turn;
  }

  /** Notes that an entry has left. Only one that was served uses up the turn. */
  leave(turn: Turn, served: boolean): void {
    if (--turn.size > 0) {
      if (served) turn.number = this.count++;
    } else if (turn.composition !== undefined) {
      const round = this.round(turn.priority);
      round.delete(turn.composition);
      if (round.size === 0 && turn.priority !== 0) this.rounds.delete(turn.priority);
    }
  }

  private round(priority: number): Map<unknown, Turn> {
    let round = this.rounds.get(priority);
    if (round === undefined) {
      round = new Map();
      this.rounds.set(priority, round);
    }
    return round;
  }
}
