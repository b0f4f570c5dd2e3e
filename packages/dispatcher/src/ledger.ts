const FIRST_CAPACITY = 16;
/** A ring up to this size is kept when it drains, so that ordinary bursts allocate nothing. */
const KEPT_CAPACITY = 16_384;
/** A larger ring shrinks once fewer than one cell in this many is needed. */
const SPARSE = 16;

interface Row<T> {
  readonly composition: number;
  readonly value: T;
}

/**
 * Each queued task and its composition, under its *serial*: the number of its arrival.
 *
 * Backends hold only serials. That lets the dispatcher compare the heads of several backends without making
 * an object for each task. Recent serials index a ring; a straggler that the ring laps moves to a map.
 * Every operation is O(1), amortised.
 */
export class Ledger<T> {
  size = 0;
  /** The next serial. The ring covers the `values.length` serials below it. */
  next = 0;
  /** A power of two long. `undefined` marks a free cell. */
  private values = new Array<T | undefined>(FIRST_CAPACITY);
  private compositions = new Array<number>(FIRST_CAPACITY);
  private readonly stragglers = new Map<number, Row<T>>();

  /** Rises with every change. */
  get revision(): number {
    return 2 * this.next - this.size;
  }

  add(composition: number, value: T): number {
    if (this.values[this.next & (this.values.length - 1)] !== undefined) this.makeRoom();
    const cell = this.next & (this.values.length - 1);
    this.values[cell] = value;
    this.compositions[cell] = composition;
    this.size++;
    return this.next++;
  }

  get(serial: number): T | undefined {
    const cell = this.cellOf(serial);
    return cell < 0 ? this.stragglers.get(serial)?.value : this.values[cell];
  }

  /** Removes a serial that is present. */
  take(serial: number): T {
    const values = this.values;
    const cell = this.cellOf(serial);
    let value: T;
    if (cell < 0) value = this.takeStraggler(serial);
    else {
      value = values[cell] as T;
      values[cell] = undefined;
    }
    if (--this.size * SPARSE < values.length && values.length > KEPT_CAPACITY) this.resize(values.length / 8);
    return value;
  }

  /** The dispatcher's one rule, as a comparator: by composition, then by arrival. */
  compare(a: number, b: number): number {
    return this.compositionOf(a) - this.compositionOf(b) || a - b;
  }

  private compositionOf(serial: number): number {
    const cell = this.cellOf(serial);
    return cell < 0 ? (this.stragglers.get(serial) as Row<T>).composition : this.compositions[cell];
  }

  /** -1 if the serial is not in the ring. */
  private cellOf(serial: number): number {
    const values = this.values;
    const cell = serial & (values.length - 1);
    return this.next - serial <= values.length && values[cell] !== undefined ? cell : -1;
  }

  private takeStraggler(serial: number): T {
    const { value } = this.stragglers.get(serial) as Row<T>;
    this.stragglers.delete(serial);
    return value;
  }

  /** Frees the next serial's cell. */
  private makeRoom(): void {
    const { values, compositions } = this;
    if ((this.size - this.stragglers.size) * 4 > values.length) {
      this.resize(values.length * 2);
    } else {
      const cell = this.next & (values.length - 1);
      this.stragglers.set(this.next - values.length, {
        composition: compositions[cell],
        value: values[cell] as T,
      });
    }
  }

  private resize(capacity: number): void {
    const { values, compositions, next } = this;
    const newValues = new Array<T | undefined>(capacity);
    const newCompositions = new Array<number>(capacity);
    for (let serial = next - values.length; serial < next; serial++) {
      const cell = serial & (values.length - 1);
      const value = values[cell];
      if (value === undefined) continue;
      if (next - serial > capacity) {
        this.stragglers.set(serial, { composition: compositions[cell], value });
      } else {
        newValues[serial & (capacity - 1)] = value;
        newCompositions[serial & (capacity - 1)] = compositions[cell];
      }
    }
    this.values = newValues;
    this.compositions = newCompositions;
  }
}
