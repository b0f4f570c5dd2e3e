const FIRST_CAPACITY = 16;
/** A ring up to this size is kept when it drains, so that ordinary bursts allocate nothing. */
const KEPT_CAPACITY = 32_768;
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
  private mask = FIRST_CAPACITY - 1;
  /** With fewer tasks than this, the ring shrinks. */
  private sparseBelow = 0;
  /** The longest that the ring has been. Bursts recur, so it grows back there in a few long steps. */
  private peak = 0;
  private readonly stragglers = new Map<number, Row<T>>();

  /** Rises with every change. */
  get revision(): number {
    return 2 * this.next - this.size;
  }

  add(composition: number, value: T): number {
    if (this.values[this.next & this.mask] !== undefined) this.makeRoom();
    const cell = this.next & this.mask;
    this.values[cell] = value;
    this.compositions[cell] = composition;
    this.size++;
    return this.next++;
  }

  get(serial: number): T | undefined {
    const value = this.fromRing(serial);
    return value === undefined ? this.stragglers.get(serial)?.value : value;
  }

  /** Removes a serial that is present. */
  take(serial: number): T {
    let value = this.fromRing(serial);
    if (value === undefined) value = this.takeStraggler(serial);
    else this.values[serial & this.mask] = undefined;
    if (--this.size < this.sparseBelow) this.resize(this.values.length / 8);
    return value;
  }

  /** The dispatcher's one rule, as a comparator: by composition, then by arrival. */
  compare(a: number, b: number): number {
    return this.compositionOf(a) - this.compositionOf(b) || a - b;
  }

  private compositionOf(serial: number): number {
    return this.fromRing(serial) === undefined
      ? (this.stragglers.get(serial) as Row<T>).composition
      : this.compositions[serial & this.mask];
  }

  private fromRing(serial: number): T | undefined {
    return this.next - serial > this.values.length ? undefined : this.values[serial & this.mask];
  }

  private takeStraggler(serial: number): T {
    const { value } = this.stragglers.get(serial) as Row<T>;
    this.stragglers.delete(serial);
    return value;
  }

  /** Frees the next serial's cell. */
  private makeRoom(): void {
    const { values, compositions } = this;
    if ((this.size - this.stragglers.size) * 2 > values.length) {
      this.resize(values.length * (values.length * 8 <= this.peak ? 8 : 2));
    } else {
      const cell = this.next & this.mask;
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
      const cell = serial & this.mask;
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
    this.mask = capacity - 1;
    this.peak = Math.max(this.peak, capacity);
    this.sparseBelow = capacity > KEPT_CAPACITY ? capacity / SPARSE : 0;
  }
}
