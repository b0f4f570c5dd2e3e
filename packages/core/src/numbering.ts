/** Numbers above this are read as "after everything". Counting on from one of them could run out of integers. */
const HIGHEST_FOLLOWED = Number.MAX_SAFE_INTEGER - 2 ** 48;

/** Numbers the compositions that the caller leaves unnumbered, so that each is younger than all before it. */
export class Numbering {
  /** Not `-Infinity` at first: V8 would then box this number, and every copy of it. */
  private highest: number | undefined = undefined;

  /** Notes a number that the caller gave, and returns it. */
  use(number: number): number {
    if ((this.highest === undefined || number > this.highest) && number <= HIGHEST_FOLLOWED)
      this.highest = number;
    return number;
  }

  /** One more than the highest so far, starting from 0. No number is given twice. */
  next(): number {
    this.highest = this.peek();
    return this.highest;
  }

  /** What `next` would return. */
  peek(): number {
    return this.highest === undefined ? 0 : this.highest + 1;
  }
}
