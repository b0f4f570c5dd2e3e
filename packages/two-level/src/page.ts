const BITS = 5;
export const WIDTH = 2 ** BITS;
/** Levels 0 to 10 cover the safe integers of one sign. The root stands above them. */
const ROOT_LEVEL = 11;
const SCALES = Array.from({ length: ROOT_LEVEL + 1 }, (_, level) => WIDTH ** -level);

/**
 * An aligned range of compositions, cut into 32 equal cells. A cell holds a ring of tasks, or a narrower page.
 * A bitmap of the cells in use finds the oldest in one step.
 */
export class Page {
  /** A cell covers 32 ** level compositions. */
  readonly level: number;
  /** What divides a 32-bit number by that. */
  private readonly shift: number;
  /** The first cell's number, among all cells of this size. */
  readonly base: number;
  /** A ring's last slot, or a page. */
  readonly cells: (number | Page)[];
  /** The cells in use. What the others hold means nothing. */
  used = 0;
  /** The cells that hold a page. */
  branches = 0;
  parent: Page | undefined = undefined;

  private constructor(level: number, base: number, cells: (number | Page)[]) {
    this.level = level;
    this.shift = Math.min(BITS * level, 31);
    this.base = base;
    this.cells = cells;
  }

  /** A page of two cells: the negative compositions, and the rest. */
  static root(): Page {
    return new Page(ROOT_LEVEL, -1, new Array(2));
  }

  /** The narrowest page that covers two compositions of one sign. They differ, and fall in different cells. */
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
    return this.base / SCALES[this.level];
  }

  /** Which cell a composition falls in: negative before the page, and 32 or more after it. */
  digitOf(composition: number): number {
    return (composition | 0) === composition
      ? (composition >> this.shift) - this.base
      : this.wideDigitOf(composition);
  }

  /** Bit shifts stop at 32 bits. Multiplying by a power of two is just as exact. */
  private wideDigitOf(composition: number): number {
    return Math.max(-1, Math.min(WIDTH, Math.floor(composition * SCALES[this.level]) - this.base)) | 0;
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

export function isInside(digit: number): boolean {
  return digit >= 0 && digit < WIDTH;
}

export function lowestBit(bitmap: number): number {
  return 31 - Math.clz32(bitmap & -bitmap);
}
