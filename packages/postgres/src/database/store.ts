import pg from "pg";
import type { Database, Queryable } from "./database.js";
import { databaseFailure } from "./failure.js";

/** How long to wait on a connection that has gone silent, in ms. */
const TIMEOUT = 60_000;
/** A vacuum or a large add may honestly take minutes. */
const LONG_TIMEOUT = 600_000;
const LARGE_ADD = 1_000_000;

/** The operations of `sql/operations/run.sql`, each with what it does, for error messages. */
const OPERATIONS = {
  exchange: "claim and record jobs",
  succeed: "record jobs",
  outcomes: "fetch results",
  new_composition: "number a composition",
  set_alone: "isolate a job",
  retry: "retry the job",
  discard: "discard the job",
  get: "read the job",
  failed: "list failed jobs",
  stats: "count jobs",
  purge: "remove finished jobs",
  channel: "open the queue",
};

/** One queue's schema. Everything travels as JSON text, so a pool's own type parsers change nothing. */
export class Store {
  readonly database: Database;
  private readonly schema: string;
  private readonly quoted: string;

  constructor(database: Database, schema: string) {
    this.database = database;
    this.schema = schema;
    this.quoted = pg.escapeIdentifier(schema);
  }

  /** One round trip and one transaction. A timeout or a broken connection leaves open whether it took effect. */
  async run<Reply>(
    operation: keyof typeof OPERATIONS,
    request: object = {},
    timeout = TIMEOUT,
  ): Promise<Reply> {
    const text = `call ${this.quoted}.run($1, $2, $3::text::jsonb, null)`;
    try {
      return replyOf(
        await this.database.query(text, [this.schema, operation, JSON.stringify(request)], timeout),
      );
    } catch (cause) {
      throw databaseFailure(OPERATIONS[operation], cause);
    }
  }

  /** Inserts rows from `encodeJob` in one statement. An error on the caller's own client is theirs, unwrapped. */
  async add(rows: readonly string[], client?: Queryable): Promise<number[]> {
    const text = `select ${this.quoted}.add_jobs($1::text::json) as reply`;
    const batch = `[${rows.join()}]`;
    if (client !== undefined) return replyOf(await client.query(text, [batch]));
    try {
      return replyOf(
        await this.database.query(text, [batch], batch.length > LARGE_ADD ? LONG_TIMEOUT : TIMEOUT),
      );
    } catch (cause) {
      throw databaseFailure("add to the queue", cause);
    }
  }

  /** Sends a notice that means nothing, to learn whether notices arrive. */
  async ping(channel: string): Promise<void> {
    await this.database.query("select pg_notify($1, '{}')", [channel], TIMEOUT);
  }

  /** Skips a table that someone else is vacuuming, or that this role does not own. */
  async vacuum(tables: readonly string[]): Promise<void> {
    const names = tables.map((table) => `${this.quoted}.${table}`).join();
    await this.database.query(`vacuum (skip_locked, index_cleanup on) ${names}`, [], LONG_TIMEOUT);
  }
}

function replyOf<Reply>({ rows }: { rows: unknown[] }): Reply {
  return JSON.parse((rows[0] as { reply: string | null }).reply ?? "null");
}
