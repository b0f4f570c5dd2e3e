import pg from "pg";
import type { Database, Subscription, Transaction } from "./database.js";

const CONNECT_TIMEOUT = 10_000;
/** A silent connection never answers. */
const GOODBYE_TIMEOUT = 500;

/** A connection's error also rejects its query, if it has one. Unheard, the event would end the process. */
function ignore(): void {}

/** How many queues use each pool. They share one error listener, since Node warns past ten. */
const poolUsers = new WeakMap<pg.Pool, number>();

/** A PostgreSQL server, through a pool. Nothing but `listen` relies on session state, which suits PgBouncer. */
export class Server implements Database {
  readonly tendsItself = true;
  private readonly pool: pg.Pool;
  /** Apart from `pool` if that is ours, so that callers' transactions never keep a renewal waiting. */
  private readonly transactionPool: pg.Pool;
  private readonly ownsPool: boolean;
  private readonly listenConfig: pg.ClientConfig;
  private readonly trustsListenConfig: boolean;

  constructor(source: string | pg.Pool, listenUrl: string | undefined) {
    this.ownsPool = typeof source === "string";
    this.pool = typeof source === "string" ? new pg.Pool(configFor(source)) : source;
    this.transactionPool = typeof source === "string" ? patientPool(source) : source;
    this.listenConfig = listenUrl === undefined ? this.pool.options : configFor(listenUrl);
    this.trustsListenConfig = listenUrl !== undefined;
    const users = poolUsers.get(this.pool) ?? 0;
    poolUsers.set(this.pool, users + 1);
    if (users === 0) this.pool.on("error", ignore);
  }

  query(text: string, values: unknown[], timeout: number): Promise<{ rows: unknown[] }> {
    const query = { text, values, query_timeout: timeout };
    return this.pool.query(query);
  }

  async transaction<T>(body: (client: Transaction) => Promise<T>): Promise<T> {
    const client = await this.transactionPool.connect();
    let broken = false;
    client.on("error", ignore);
    try {
      await client.query("begin");
      const result = await body({
        query: (text, values) => client.query(text, values),
        exec: (script) => client.query(script),
      });
      await client.query("commit");
      return result;
    } catch (error) {
      await client.query("rollback").catch(() => (broken = true));
      throw error;
    } finally {
      client.off("error", ignore);
      client.release(broken);
    }
  }

  /** The connection is not the pool's, so that it never keeps a query waiting. */
  async listen(
    channel: string,
    onNotice: (payload: string) => void,
    onDrop: () => void,
  ): Promise<Subscription> {
    // A pool hides its password from a spread.
    const { password } = this.listenConfig;
    const client = new pg.Client({
      ...this.listenConfig,
      password,
      connectionTimeoutMillis: CONNECT_TIMEOUT,
      query_timeout: CONNECT_TIMEOUT,
    });
    client.on("error", onDrop);
    client.on("notification", ({ payload = "" }) => onNotice(payload));
    try {
      await client.connect();
      if (!this.trustsListenConfig) await refusePooler(client);
      await client.query(`listen ${channel}`);
    } catch (error) {
      void client.end();
      throw error;
    }
    return {
      async close(): Promise<void> {
        const timer = setTimeout(() => client.connection.stream.destroy(), GOODBYE_TIMEOUT);
        await client.end();
        clearTimeout(timer);
      },
    };
  }

  async close(): Promise<void> {
    const users = (poolUsers.get(this.pool) as number) - 1;
    poolUsers.set(this.pool, users);
    if (this.ownsPool) await Promise.all([this.pool.end(), this.transactionPool.end()]);
    else if (users === 0) this.pool.off("error", ignore);
  }
}

/**
 * A transaction pooler would leave the `LISTEN` on a connection that nobody reads, and log a warning for every
 * notice. A pooler shows itself by announcing a process id that is not the server's.
 */
async function refusePooler(client: pg.Client): Promise<void> {
  const { rows } = await client.query("select pg_backend_pid() as pid");
  if (Number(rows[0].pid) !== Reflect.get(client, "processID")) throw new Error("a pooler cannot listen");
}

/** Times out connecting, but not the wait for a free connection: the transactions ahead may honestly be long. */
function patientPool(url: string): pg.Pool {
  class Client extends pg.Client {
    constructor() {
      super(configFor(url));
    }
  }
  return new pg.Pool({ Client }).on("error", ignore);
}

function configFor(url: string): pg.PoolConfig {
  return {
    connectionString: url,
    connectionTimeoutMillis: CONNECT_TIMEOUT,
    keepAlive: true,
    fallback_application_name: "dispatchq",
  };
}
