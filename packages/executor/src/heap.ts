/** A binary heap, with the item that precedes all others on top. `push` and `pop` are O(log n). */
export class Heap<T> {
  private readonly items: T[] = [];
  private readonly precedes: (a: T, b: T) => boolean;

  constructor(precedes: (a: T, b: T) => boolean) {
    this.precedes = precedes;
  }

  get isEmpty(): boolean {
    return this.items.length === 0;
  }

  /** The heap must not be empty. */
  get top(): T {
    return this.items[0];
  }

  push(item: T): void {
    this.rise(item, this.items.length);
  }

  pop(): T | undefined {
    const { items } = this;
    const last = items.pop();
    if (items.length === 0) return last;
    const { top } = this;
    // The last item belongs near the bottom, so sinking the hole all the way first saves half the comparisons.
    let hole = 0;
    for (let child = 1; child < items.length; child = 2 * hole + 1) {
      if (child + 1 < items.length && this.precedes(items[child + 1], items[child])) child++;
      items[hole] = items[child];
      hole = child;
    }
    this.rise(last as T, hole);
    return top;
  }

  private rise(item: T, from: number): void {
    const { items } = this;
    let hole = from;
    while (hole > 0) {
      const parent = (hole - 1) >> 1;
      if (!this.precedes(item, items[parent])) break;
      items[hole] = items[parent];
      hole = parent;
    }
    items[hole] = item;
  }
}
