import type { Store } from "../database/store.js";

/** Bounds one statement, in characters. */
const BATCH_LENGTH = 1_000_000;

interface Batch {
  readonly rows: string[];
  length: number;
  readonly ids: Promise<number[]>;
}

/**
 * Joins single adds into one statement while an earlier one is on its way, so that concurrent callers share a
 * commit. A lone add leaves at once. Adds get their ids in the order they were made, awaited or not.
 */
export class Adder {
  private readonly store: Store;
  /** The batch that has not left yet and has room. */
  private filling: Batch | undefined;
  /** Settles after the latest batch, and never rejects. */
  private last: Promise<unknown> = Promise.resolve();

  constructor(store: Store) {
    this.store = store;
  }

  async add(row: string): Promise<number> {
    const batch = this.filling ?? this.open();
    const index = batch.rows.push(row) - 1;
    batch.length += row.length;
    this.filling = batch.length < BATCH_LENGTH ? batch : undefined;
    return (await batch.ids)[index];
  }

  private open(): Batch {
    const rows: string[] = [];
    const ids = this.last.then(() => {
      if (this.filling?.rows === rows) this.filling = undefined;
      return this.store.add(rows);
    });
    this.last = ids.then(
      () => {},
      () => {},
    );
    return { rows, length: 0, ids };
  }
}
