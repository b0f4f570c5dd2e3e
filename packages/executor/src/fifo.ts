import Denque from "denque";

/** A deque that has held more than this is replaced when it empties, as it never shrinks. */
const KEPT_CAPACITY = 16_384;

/** A queue that gives its memory back after a burst. O(1), amortised. */
export class Fifo<T> {
  private items = new Denque<T>();
  private hasGrown = false;

  get isEmpty(): boolean {
    return this.items.isEmpty();
  }

  push(item: T): void {
    if (this.items.push(item) > KEPT_CAPACITY) this.hasGrown = true;
  }

  shift(): T | undefined {
    const item = this.items.shift();
    if (this.hasGrown && this.items.isEmpty()) {
      this.items = new Denque();
      this.hasGrown = false;
    }
    return item;
  }
}
