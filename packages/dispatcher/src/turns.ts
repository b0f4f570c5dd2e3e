import type { CompositionKey } from "./entry.js";
import type { Line } from "./line.js";

/** One composition's place in the round of one priority. It lasts while the composition has entries there. */
export class Turn<T> {
  /** The lowest goes next. It only ever rises. */
  declare number: number;
  declare size: number;
  declare readonly priority: number;
  declare readonly composition: CompositionKey;
  /** Its line on each shelf that has one. Most are on one shelf alone, and make no map. */
  declare private shelf: object | undefined;
  declare private line: Line<T> | undefined;
  declare private lines: Map<object, Line<T>> | undefined;

  constructor(number: number, priority: number, composition: CompositionKey) {
    this.number = number;
    this.size = 0;
    this.priority = priority;
    this.composition = composition;
    this.shelf = undefined;
    this.line = undefined;
    this.lines = undefined;
  }

  lineOn(shelf: object): Line<T> | undefined {
    return shelf === this.shelf ? this.line : this.lines?.get(shelf);
  }

  addLine(shelf: object, line: Line<T>): void {
    if (this.shelf === undefined) {
      this.shelf = shelf;
      this.line = line;
    } else {
      this.lines ??= new Map();
      this.lines.set(shelf, line);
    }
  }

  deleteLine(shelf: object): void {
    if (shelf === this.shelf) this.shelf = this.line = undefined;
    else this.lines?.delete(shelf);
  }
}

type Round<T> = Map<CompositionKey, Turn<T>>;

/** Round robin: a composition goes to the back when it gets its first entry, and each time it is served. All O(1). */
export class Turns<T> {
  private count = 0;
  /** The round of priority 0, and those of the other priorities that have entries. */
  private readonly usual: Round<T> = new Map();
  private others: Map<number, Round<T>> | undefined = undefined;

  /** The turn of an entry that is being queued. With no composition, it has one to itself. */
  join(priority: number, composition: CompositionKey): Turn<T> {
    const round = composition === undefined ? undefined : this.round(priority);
    let turn = round?.get(composition);
    if (turn === undefined) {
      turn = new Turn(this.count++, priority, composition);
      round?.set(composition, turn);
    }
    turn.size++;
    return turn;
  }

  /** Notes that an entry is leaving. Only one that is served uses up the turn. */
  leave(turn: Turn<T>, served: boolean): void {
    if (--turn.size > 0) {
      if (served) turn.number = this.count++;
    } else if (turn.composition !== undefined) {
      const round = this.round(turn.priority);
      round.delete(turn.composition);
      if (round.size === 0) this.others?.delete(turn.priority);
    }
  }

  private round(priority: number): Round<T> {
    if (priority === 0) return this.usual;
    this.others ??= new Map();
    let round = this.others.get(priority);
    if (round === undefined) {
      round = new Map();
      this.others.set(priority, round);
    }
    return round;
  }
}
