/** Numbers the compositions that the caller leaves unnumbered, so that each is younger than all before it. */
export class Numbering {
  private highest = -Infinity;

  /** Notes a number that the caller gave, and returns it. */
  use(number: number): number {
    if (number > this.highest) this.highest = number;
    return number;
  }

  /** One more than the highest so far, starting from 0. */
  next(): number {
    if (this.highest === Number.MAX_SAFE_INTEGER) {
      throw new RangeError(`no automatic composition can follow ${this.highest}, the last safe integer`);
    }
    return this.use(this.highest === -Infinity ? 0 : this.highest + 1);
  }
}
