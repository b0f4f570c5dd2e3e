import { NONE, type SlotStore } from "./slot-store.js";

const WIDTH = 32;
const SCALE = 0;
const BASE = 1;
const BITMAP = 4;
const PARENT = 5;
const PARENT_DIGIT = 6;
const CELLS = 8;
const STRIDE = CELLS + WIDTH;
const ROOT = 0;
const SCALES = Array.from({ length: 11 }, (_, level) => WIDTH ** -level);
const TOP = SCALES[10];

export class CompositionTrie {
  private ints: Int32Array;
  private floats: Float64Array;
  private extent = STRIDE;
  private free = ROOT;
  private front = ROOT;
  private recent = ROOT;
  private digit = 0;
  private readonly slots: SlotStore<unknown>;

  constructor(slots: SlotStore<unknown>) {
    this.slots = slots;
    this.ints = new Int32Array(CELLS + 2);
    this.floats = new Float64Array(2);
  }

  private digitOf(page: number, composition: number): number {
    const floats = this.floats;
    return Math.floor(composition * floats[(page >> 1) + SCALE]) - floats[(page >> 1) + BASE];
  }

  /** The deepest cell that covers a composition. Returns its content. */
  private seek(composition: number): number {
    const ints = this.ints;
    let page = this.recent;
    let digit = this.digitOf(page, composition);
    if (!(digit >= 0 && digit < WIDTH)) {
      page = ROOT;
      digit = 0;
    }
    let content = ints[page + CELLS + (digit | 0)];
    while (content < 0) {
      const inner = this.digitOf(-content, composition);
      if (!(inner >= 0 && inner < WIDTH)) break;
      page = -content;
      digit = inner;
      content = ints[page + CELLS + (digit | 0)];
    }
    this.recent = page;
    this.digit = digit | 0;
    return content;
  }

  get(composition: number): number {
    const content = this.seek(composition);
    return content > 0 && this.slots.composition(content) === composition ? content : NONE;
  }

  swap(composition: number, slot: number): number {
    const content = this.seek(composition);
    if (content !== NONE) {
      if (content > 0 && this.slots.composition(content) === composition) {
        this.ints[this.recent + CELLS + this.digit] = slot;
        return content;
      }
      this.split(content, composition);
    }
    const { ints, recent: page, digit } = this;
    ints[page + CELLS + digit] = slot;
    ints[page + BITMAP] |= 1 << digit;
    if (this.digitOf(this.front, composition) < 0) this.front = page;
    return NONE;
  }

  first(): number {
    const ints = this.ints;
    for (let page = this.front; ; ) {
      const bitmap = ints[page + BITMAP];
      const content = ints[page + CELLS + 31 - Math.clz32(bitmap & -bitmap)];
      if (content > 0) return content;
      page = this.front = -content;
    }
  }

  deleteFirst(): void {
    const { ints, front: page } = this;
    const bitmap = ints[page + BITMAP];
    this.clear(page, 31 - Math.clz32(bitmap & -bitmap));
  }

  delete(composition: number): void {
    this.seek(composition);
    this.clear(this.recent, this.digit);
  }

  after(composition: number): number {
    this.seek(composition);
    const ints = this.ints;
    let page = this.recent;
    let later = ints[page + BITMAP] & (-2 << this.digit);
    while (later === 0) {
      if (page === ROOT) return NONE;
      const digit = ints[page + PARENT_DIGIT];
      page = ints[page + PARENT];
      later = ints[page + BITMAP] & (-2 << digit);
    }
    for (;;) {
      const content = ints[page + CELLS + 31 - Math.clz32(later & -later)];
      if (content > 0) {
        this.recent = page;
        return content;
      }
      page = -content;
      later = ints[page + BITMAP];
    }
  }

  private clear(page: number, digit: number): void {
    const ints = this.ints;
    for (;;) {
      ints[page + CELLS + digit] = NONE;
      if ((ints[page + BITMAP] &= ~(1 << digit)) !== 0 || page === ROOT) return;
      const parent = ints[page + PARENT];
      digit = ints[page + PARENT_DIGIT];
      ints[page + PARENT] = this.free;
      this.free = page;
      if (this.front === page) this.front = parent;
      if (this.recent === page) this.recent = parent;
      page = parent;
    }
  }

  private split(content: number, composition: number): void {
    const other =
      content > 0
        ? this.slots.composition(content)
        : this.floats[(-content >> 1) + BASE] / this.floats[(-content >> 1) + SCALE];
    const distance = Math.abs(other - composition);
    const bits = distance < 2 ** 30 ? 31 - Math.clz32(distance) : 61 - Math.clz32(distance * 2 ** -30);
    let scale = SCALES[(bits / 5) | 0];
    let base = Math.floor(composition * scale * (1 / WIDTH)) * WIDTH;
    let digit = Math.floor(other * scale) - base;
    while (!(digit >= 0 && digit < WIDTH)) {
      if (scale === TOP) base = -WIDTH / 2;
      else {
        scale *= 1 / WIDTH;
        base = Math.floor(base * (1 / (WIDTH * WIDTH))) * WIDTH;
      }
      digit = Math.floor(other * scale) - base;
    }
    const page = this.allocate();
    const { ints, floats } = this;
    floats[(page >> 1) + SCALE] = scale;
    floats[(page >> 1) + BASE] = base;
    ints[page + BITMAP] = 1 << digit;
    ints[page + PARENT] = this.recent;
    ints[page + PARENT_DIGIT] = this.digit;
    ints[page + CELLS + (digit | 0)] = content;
    ints[this.recent + CELLS + this.digit] = -page;
    if (content < 0) {
      ints[-content + PARENT] = page;
      ints[-content + PARENT_DIGIT] = digit;
    }
    this.recent = page;
    this.digit = (Math.floor(composition * scale) - base) | 0;
  }

  private allocate(): number {
    let page = this.free;
    if (page !== ROOT) {
      this.free = this.ints[page + PARENT];
      return page;
    }
    page = this.extent;
    this.extent += STRIDE;
    if (this.extent > this.ints.length) {
      const ints = new Int32Array(Math.max(8 * STRIDE, 2 * this.ints.length));
      ints.set(this.ints);
      this.ints = ints;
      this.floats = new Float64Array(ints.buffer);
    }
    return page;
  }
}
