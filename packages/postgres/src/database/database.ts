/** What `pg`'s clients and pools have in common with PGlite. */
export interface Queryable {
  query(text: string, values?: unknown[]): Promise<{ rows: unknown[] }>;
}

/** One connection that listens on one channel. */
export interface Subscription {
  close(): Promise<void>;
}

/** A PostgreSQL, on a server or embedded. */
export interface Database {
  /** Whether background processes vacuum it and recycle its write-ahead log. */
  readonly tendsItself: boolean;
  /** Runs one statement on any connection, and gives up on that connection after `timeout` ms. */
  query(text: string, values: unknown[], timeout: number): Promise<{ rows: unknown[] }>;
  /** As `query`, for a statement that cannot run in a transaction, and that the role's `statement_timeout` must not end. */
  runLong(text: string, timeout: number): Promise<unknown>;
  /**
   * Runs `body` on one connection between `begin` and `commit`, and rolls back if it throws. `last` gives a statement to
   * send together with the commit.
   */
  transaction<T>(body: (client: Transaction) => Promise<T>, last?: (result: T) => string): Promise<T>;
  /** Whether the calling code is the body of a transaction. */
  readonly hasCaller: boolean;
  /** Runs an operation that needs a connection, unless it could only wait for the calling code's own transaction. */
  waitFor<T>(operation: () => Promise<T>): Promise<T>;
  /**
   * `onDrop` is called if the connection is known to have ended; it may also just go silent. Behind a pooler, which
   * cannot listen, there is no subscription.
   */
  listen(
    channel: string,
    onNotice: (payload: string) => void,
    onDrop: () => void,
  ): Promise<Subscription | undefined>;
  /** True once for each schema of an embedded database that has just started: no job of it can be running. */
  isFirstToOpen(schema: string): boolean;
  /** The queue's `close` is overdue: whatever does not end in a moment now rejects with `ERR_CLOSED`. */
  hurry(): void;
  close(): Promise<void>;
}

export interface Transaction extends Queryable {
  /** Runs several statements that take no parameters. */
  exec(script: string): Promise<unknown>;
}
