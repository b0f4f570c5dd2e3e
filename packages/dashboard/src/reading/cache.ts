/** A result stays fresh for at least and at most so many ms. */
export const FRESH = { least: 3000, most: 30_000 };
/** Between those, it stays this many times as long as it took, to spare a database that is already behind. */
const REST = 10;
const MOST_ENTRIES = 100;

export interface Entry<Value = unknown> {
  readonly value: Promise<Value>;
  /** By `performance.now()`. It is `Infinity` while the read is under way. */
  expiresAt: number;
}

/** Lets all visitors share each read of the queue, or its failure, while it is under way and for a time after. */
export class Cache {
  private readonly entries = new Map<string, Entry>();

  get<Value>(key: string, read: () => Promise<Value>): Entry<Value> {
    const known = this.entries.get(key);
    if (known !== undefined && known.expiresAt > performance.now()) return known as Entry<Value>;

    const began = performance.now();
    const entry = { value: read(), expiresAt: Infinity };
    const settle = (): void => {
      const now = performance.now();
      const fresh = Math.min(Math.max(REST * (now - began), FRESH.least), FRESH.most);
      entry.expiresAt = now + fresh;
      setTimeout(() => this.entries.get(key) === entry && this.entries.delete(key), fresh).unref();
    };
    entry.value.then(settle, settle);
    this.entries.delete(key);
    this.entries.set(key, entry);
    if (this.entries.size > MOST_ENTRIES) this.entries.delete(this.entries.keys().next().value as string);
    return entry;
  }

  clear(): void {
    this.entries.clear();
  }
}
