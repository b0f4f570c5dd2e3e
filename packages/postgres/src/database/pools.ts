import pg from "pg";
import { OpenTransactions } from "./open-transactions.js";

export const CONNECT_TIMEOUT = 10_000;
const POOL_SIZE = 10;

/** A connection's error also rejects its query, if it has one. Unheard, the event would end the process. */
export function ignore(): void {}

export interface Pool {
  readonly pool: pg.Pool;
  readonly transactions: OpenTransactions;
}

/** Where one queue's connections come from. */
export interface Pools {
  /** For the queue's own statements. */
  readonly statements: Pool;
  /** For `queue.transaction`. */
  readonly outer: Pool;
  /** For a transaction that is opened inside another. */
  readonly nested: Pool;
  /** How to make a connection outside them. */
  readonly config: pg.ClientConfig;
  /** Lets go of the pools, and returns the connections of ours that have yet to end. */
  release(): pg.Client[];
}

/**
 * Three pools, so that callers' transactions never keep a renewal waiting, and outer transactions never take the
 * connections that their nested ones need. A pool connects only when it is used.
 */
export function ownPools(url: string): Pools {
  const config = configFor(url);
  const clients = new Set<pg.Client>();
  // Given to the pool, the timeout would also end the wait for a free connection, which may honestly be long.
  class Client extends pg.Client {
    constructor() {
      super(config);
      clients.add(this.on("end", () => clients.delete(this)));
    }
  }
  const [statements, outer, nested] = Array.from({ length: 3 }, () => ({
    pool: new pg.Pool({ Client, max: POOL_SIZE }).on("error", ignore),
    transactions: new OpenTransactions(POOL_SIZE),
  }));
  function release(): pg.Client[] {
    for (const { pool } of [statements, outer, nested]) void pool.end();
    return [...clients];
  }
  return { statements, outer, nested, config, release };
}

/** Queues on one pool share its count of transactions, and one error listener, since Node warns past ten. */
const supplied = new WeakMap<pg.Pool, Pool & { users: number }>();

/** The caller's pool serves for everything, and stays open. */
export function suppliedPool(pool: pg.Pool): Pools {
  const shared = supplied.get(pool) ?? {
    pool,
    transactions: new OpenTransactions(pool.options.max),
    users: 0,
  };
  supplied.set(pool, shared);
  if (shared.users++ === 0) pool.on("error", ignore);
  function release(): pg.Client[] {
    if (--shared.users === 0) pool.off("error", ignore);
    return [];
  }
  // A pool hides its password from a spread.
  const config = { ...pool.options, password: pool.options.password };
  return { statements: shared, outer: shared, nested: shared, config, release };
}

export function configFor(url: string): pg.ClientConfig {
  return {
    connectionString: url,
    connectionTimeoutMillis: CONNECT_TIMEOUT,
    keepAlive: true,
    fallback_application_name: "dispatchq",
  };
}
