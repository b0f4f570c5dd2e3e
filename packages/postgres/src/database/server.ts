import { DispatchError } from "@dispatchq/core";
import pg from "pg";
import type { Database, Subscription, Transaction } from "./database.js";
import { Deadlines } from "./deadlines.js";
import { CONNECT_TIMEOUT, configFor, ignore, ownPools, type Pools, suppliedPool } from "./pools.js";

/** A silent connection never answers. */
const GOODBYE_TIMEOUT = 500;

type Send = (text: string, values?: unknown[]) => Promise<pg.QueryResult>;

/** A PostgreSQL server, through a pool. Nothing but `listen` relies on session state, which suits PgBouncer. */
export class Server implements Database {
  readonly tendsItself = true;
  private readonly pools: Pools;
  private readonly listenUrl: string | undefined;
  private readonly deadlines = new Deadlines();

  constructor(source: string | pg.Pool, listenUrl: string | undefined) {
    this.pools = typeof source === "string" ? ownPools(source) : suppliedPool(source);
    this.listenUrl = listenUrl;
  }

  async query(text: string, values: unknown[], timeout: number): Promise<{ rows: unknown[] }> {
    const client = await this.borrow(this.pools.statements.pool, timeout);
    let sound = false;
    try {
      const result = await this.deadlines.race(client.query(text, values), timeout);
      sound = true;
      return result;
    } finally {
      giveBack(client, sound);
    }
  }

  /** It has a connection to itself, whose setting ends with it. Behind a pooler the setting would pass to other clients. */
  async runLong(text: string, timeout: number): Promise<unknown> {
    const client = this.ownClient().on("error", ignore);
    const run = async (): Promise<unknown> => {
      await client.connect();
      if (await this.keepsSession(client)) await client.query("set statement_timeout = 0");
      return client.query(text);
    };
    try {
      return await this.deadlines.race(run(), timeout);
    } finally {
      await this.hangUp(client);
    }
  }

  get hasCaller(): boolean {
    return this.pools.outer.transactions.hasCaller || this.pools.nested.transactions.hasCaller;
  }

  transaction<T>(body: (client: Transaction) => Promise<T>, last?: (result: T) => string): Promise<T> {
    const { pool, transactions } = this.hasCaller ? this.pools.nested : this.pools.outer;
    return transactions.waitFor(async () => {
      const client = await this.borrow(pool);
      let sound = true;
      // When the server hangs up between statements, as at an idle timeout, pg tells the next one nothing of why.
      let lost: Error | undefined;
      const onError = (error: Error): void => {
        lost ??= error;
      };
      const send: Send = (text, values) => (lost ? Promise.reject(lost) : client.query(text, values));
      client.on("error", onError);
      try {
        return await transactions.hold(() => this.deadlines.race(commitAfter(body, send, last)));
      } catch (error) {
        // A body that was cut short may still be running, so its connection must not be used again.
        if (error instanceof DispatchError && error.code === "ERR_CLOSED") sound = false;
        else await this.deadlines.race(client.query("rollback")).catch(() => (sound = false));
        throw error;
      } finally {
        giveBack(client.off("error", onError), sound);
      }
    });
  }

  waitFor<T>(operation: () => Promise<T>): Promise<T> {
    return this.pools.statements.transactions.waitFor(operation);
  }

  /** The connection is not the pool's, so that it never keeps a query waiting. */
  async listen(
    channel: string,
    onNotice: (payload: string) => void,
    onDrop: () => void,
  ): Promise<Subscription | undefined> {
    const client = this.ownClient();
    client.on("error", onDrop);
    client.on("notification", ({ payload = "" }) => onNotice(payload));
    const subscribe = async (): Promise<boolean> => {
      await client.connect();
      if (!(await this.keepsSession(client))) return false;
      await client.query(`listen ${channel}`);
      return true;
    };
    let listening = false;
    try {
      listening = await this.deadlines.race(subscribe(), CONNECT_TIMEOUT);
      return listening ? { close: () => this.hangUp(client) } : undefined;
    } finally {
      if (!listening) await this.hangUp(client);
    }
  }

  isFirstToOpen(): boolean {
    return false;
  }

  hurry(): void {
    this.deadlines.hurry();
  }

  async close(): Promise<void> {
    await Promise.all(this.pools.release().map((client) => this.hangUp(client)));
  }

  private ownClient(): pg.Client {
    return new pg.Client(this.listenUrl === undefined ? this.pools.config : configFor(this.listenUrl));
  }

  private async keepsSession(client: pg.Client): Promise<boolean> {
    return this.listenUrl !== undefined || !(await isPooler(client));
  }

  private async borrow(pool: pg.Pool, timeout?: number): Promise<pg.PoolClient> {
    const connecting = pool.connect();
    try {
      return (await this.deadlines.race(connecting, timeout)).on("error", ignore);
    } catch (error) {
      connecting.then((client) => client.release(), ignore);
      throw error;
    }
  }

  private hangUp(client: pg.Client): Promise<void> {
    return this.deadlines
      .race(client.end(), GOODBYE_TIMEOUT)
      .catch(() => void client.connection.stream.destroy());
  }
}

function giveBack(client: pg.PoolClient, sound: boolean): void {
  client.off("error", ignore).release(!sound);
}

async function commitAfter<T>(
  body: (client: Transaction) => Promise<T>,
  send: Send,
  last?: (result: T) => string,
): Promise<T> {
  let ended = false;
  // Afterwards the connection is someone else's, and so is any transaction on it.
  const query = (text: string, values?: unknown[]): Promise<{ rows: unknown[] }> =>
    ended
      ? Promise.reject(new DispatchError("ERR_CLOSED", "this transaction has ended"))
      : send(text, values).then(asData);
  // The status spares each add a statement that would ask the server.
  const transaction = { query, exec: query, getTransactionStatus: () => "T" };
  await send("begin");
  let result: T;
  try {
    result = await body(transaction);
  } finally {
    ended = true;
  }
  await send(last === undefined ? "commit" : `${last(result)}; commit`);
  return result;
}

/** pg's result also holds its parsers, so a step could not return it. Several statements give an array of results. */
function asData(result: pg.QueryResult): pg.QueryResult {
  if (Array.isArray(result)) return result.map(asData) as never;
  const { command, rowCount, oid, rows, fields } = result;
  return { command, rowCount, oid, rows, fields };
}

/**
 * A transaction pooler would leave the `LISTEN` on a connection that nobody reads, and log a warning for every
 * notice. A pooler shows itself by announcing a process id that is not the server's.
 */
async function isPooler(client: pg.Client): Promise<boolean> {
  const { rows } = await client.query("select pg_backend_pid() as pid");
  return Number(rows[0].pid) !== Reflect.get(client, "processID");
}
