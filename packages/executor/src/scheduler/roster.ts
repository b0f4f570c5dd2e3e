const SPARE_HOLES = 1024;

/**
 * An executor's unfinished tasks, or its open requests, in submission order. Changes are O(1), amortised.
 * It is an array with holes, because the garbage collector cannot share out the work on a long linked list,
 * and a `Set` that lives long keeps what was deleted from it alive until a full collection.
 */
export class Roster<T extends { position: number }> {
  private items: (T | undefined)[] = [];
  private end = 0;
  private size = 0;
  /** How far {@link unread} has come. */
  private read = 0;

  get isEmpty(): boolean {
    return this.size === 0;
  }

  add(item: T): void {
    item.position = this.end++;
    this.items[item.position] = item;
    this.size++;
  }

  remove(item: T): void {
    this.items[item.position] = undefined;
    if (--this.size === 0) this.end = this.read = 0;
    if (this.items.length > 8 * this.size + SPARE_HOLES) this.compact();
  }

  toArray(): T[] {
    return this.items.filter((item) => item !== undefined);
  }

  /** Those that were added since the last call, and now and then all of them again. O(1) for each addition, amortised. */
  unread(): T[] {
    const items = this.items.slice(this.read, this.end).filter((item) => item !== undefined);
    this.read = this.end;
    return items;
  }

  private compact(): void {
    this.read = 0;
    const items = this.toArray();
    for (let index = 0; index < items.length; index++) items[index].position = index;
    this.items = items;
    this.end = items.length;
  }
}
