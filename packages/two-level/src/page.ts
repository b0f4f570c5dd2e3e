const BITS = 5;
/** The cells in a page. */
const WIDTH = 2 ** BITS;
/** Levels 0 to 10 cover the safe integers of one sign. The root stands above them. */
const ROOT_LEVEL = 11;
const SCALES = Array.from({ length: ROOT_LEVEL + 1 }, (_, level) => WIDTH ** -level);

/**
 * An aligned range of compositions, cut into 32 equal *cells*. A cell holds a ring of tasks or a narrower
 * page, and its *digit* is its position. A bitmap of the cells in use finds the oldest in one step.
 *
 * Digits come from multiplying by a power of two, which is exact, where bit shifts would stop at 32 bits.
 */
export class Page {
  /** One over the number of compositions in a cell. Starting as NaN makes V8 store the field as a double. */
  readonly scale: number = Number.NaN;
  /** The first cell's number, among all cells of this size. */
  readonly base: number = 0;
  /** A ring's last slot, or a page. */
  readonly cells: (number | Page)[];
  /** The bitmap of the cells in use. What the others hold means nothing. */
  used = 0;
  /** The bitmap of the cells that hold a page. */
  branches = 0;
  parent: Page | undefined = undefined;

  private constructor(level: number, base: number, cells: (number | Page)[]) {
    this.scale = SCALES[level];
    this.base = base;
    this.cells = cells;
  }

  /** A page of two cells: the negative compositions, and the rest. */
  static root(): Page {
    return new Page(ROOT_LEVEL, -1, new Array(2));
  }

  /** The narrowest page that covers two different compositions of one sign. They fall in different cells. */
  static spanning(a: number, b: number): Page {
    const distance = Math.abs(a - b);
    const log2 = distance < 2 ** 30 ? 31 - Math.clz32(distance) : 61 - Math.clz32(distance * 2 ** -30);
    for (let level = (log2 / BITS) | 0; ; level++) {
      const range = Math.floor(a * SCALES[level + 1]);
      if (range === Math.floor(b * SCALES[level + 1]))
        return new Page(level, range * WIDTH, new Array(WIDTH));
    }
  }

  /** The oldest composition that it covers. */
  get start(): number {
    return this.base / this.scale;
  }

  /** Whether each cell covers just one composition. */
  get isNarrowest(): boolean {
    return this.scale === 1;
  }

  /** How many cells after the first a composition falls, whether or not the page reaches there. */
  offsetOf(composition: number): number {
    return Math.floor(composition * this.scale) - this.base;
  }

  /** Which cell a composition falls in, or -1 if none. */
  digitOf(composition: number): number {
    const offset = this.offsetOf(composition);
    // One test for both bounds: which side a miss falls on is a coin toss that the CPU would often lose.
    return Math.abs(offset - (WIDTH - 1) / 2) < WIDTH / 2 ? offset | 0 : -1;
  }

  hasRing(digit: number): boolean {
    return (this.used & ~this.branches & (1 << digit)) !== 0;
  }

  hasBranch(digit: number): boolean {
    return (this.branches & (1 << digit)) !== 0;
  }

  setRing(digit: number, last: number): void {
    this.cells[digit] = last;
    this.used |= 1 << digit;
  }

  setBranch(digit: number, child: Page): void {
    this.cells[digit] = child;
    this.used |= 1 << digit;
    this.branches |= 1 << digit;
    child.parent = this;
  }
}

export function lowestBit(bitmap: number): number {
  return 31 - Math.clz32(bitmap & -bitmap);
}
