import { Fifo } from "../fifo.js";
import { Line, type Ranked } from "./line.js";

/** Round robin between compositions, each of which gives its earliest entry. A step costs one on a {@link Line}. */
export class Turns<Entry extends Ranked> {
  /** Most compositions have one entry, and get no line. */
  private readonly entries = new Map<number, Entry | Line<Entry>>();
  private readonly upcoming = new Fifo<number>();
  /** The composition whose turn has begun, while it has entries. */
  private current: number | undefined = undefined;

  push(entry: Entry): void {
    const { composition } = entry;
    const others = this.entries.get(composition);
    if (others === undefined) {
      this.entries.set(composition, entry);
      this.upcoming.push(composition);
    } else if (others instanceof Line) {
      others.push(entry);
    } else {
      const line = new Line<Entry>("submission");
      line.push(others);
      line.push(entry);
      this.entries.set(composition, line);
    }
  }

  /** Takes from the same composition until {@link endTurn}, so that an entry which is thrown away costs no turn. */
  take(): Entry | undefined {
    this.current ??= this.upcoming.shift();
    if (this.current === undefined) return undefined;
    const held = this.entries.get(this.current);
    const entry = held instanceof Line ? held.take() : held;
    if (!(held instanceof Line) || held.isEmpty) {
      this.entries.delete(this.current);
      this.current = undefined;
    }
    return entry;
  }

  endTurn(): void {
    if (this.current !== undefined) this.upcoming.push(this.current);
    this.current = undefined;
  }
}
