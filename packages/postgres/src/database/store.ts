import { DispatchError } from "@dispatchq/core";
import pg from "pg";
import type { EncodedJob } from "../jobs/encode.js";
import type { AddReply } from "../jobs/refusals.js";
import type { Database, Queryable } from "./database.js";
import { databaseFailure } from "./failure.js";
import { SCHEMA_VERSION } from "./migration-script.js";

/** How long to wait on a connection that has gone silent, in ms. */
const TIMEOUT = 60_000;
/** A vacuum or a large add may honestly take minutes. */
const LONG_TIMEOUT = 600_000;
const LARGE_ADD = 1_000_000;
/** Raised by `begin_call`. */
const OUTDATED_CODE = "DQ001";

/** The functions that `sql/functions/run.sql` is asked to run, each with what it does, for error messages. */
const OPERATIONS = {
  add_jobs: "add to the queue",
  add_plain_jobs: "add to the queue",
  exchange: "claim and record jobs",
  set_prime_suspect: "note a crash suspect",
  open_queue: "open the queue",
  note_workers: "note the workers",
  is_known_name: "look the name up",
  outcomes: "fetch results",
  new_composition: "number a composition",
  discard_job: "discard the job",
  cancel_jobs: "cancel jobs",
  get_job: "read the job",
  failed_among: "read failed jobs",
  stats: "count jobs",
  list_jobs: "list jobs",
  list_finished: "list jobs",
  match_jobs: "find jobs",
  count_dependants: "find jobs",
  retry_jobs: "retry jobs",
  why: "read the job",
  longest_key_lines: "measure the lines",
  failed_needs: "measure the lines",
  list_limits: "list limits",
  commonest_errors: "count errors",
  health: "check the queue's health",
  settle: "discard dependent jobs",
  set_limit: "set the limit",
  back_off: "back off",
  pause_name: "pause",
  resume_name: "resume",
  set_schedule: "set the schedule",
  remove_schedule: "remove the schedule",
  list_schedules: "list schedules",
  due_schedules: "read the schedules",
  tick_schedules: "add scheduled jobs",
  purge: "remove finished jobs",
};

/** What `open_queue` returns. */
export interface Opened {
  channel: string;
  /** As it was last given to `open`, if it ever was. */
  retention: number | null;
}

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
    batch: string | null = null,
  ): Promise<Reply> {
    const text = `call ${this.quoted}.run($1, $2, $3::text::jsonb, null, $4::text::json)`;
    const json = JSON.stringify({ ...request, code: SCHEMA_VERSION, patience: this.patience(timeout) });
    try {
      return replyOf(await this.database.query(text, [this.schema, operation, json, batch], timeout));
    } catch (cause) {
      throw failure(OPERATIONS[operation], cause);
    }
  }

  /** Inserts rows from `encodeJob` in one statement. An error on the caller's own client is theirs, unwrapped. */
  async add(rows: readonly EncodedJob[], client?: Queryable): Promise<AddReply> {
    const batch = `[${rows.map(({ json }) => json).join()}]`;
    const plain = rows.every(({ checked, numbered }) => !checked && numbered === rows[0].numbered);
    const adder = plain ? "add_plain_jobs" : "add_jobs";
    if (client === undefined)
      return this.run(adder, {}, batch.length > LARGE_ADD ? LONG_TIMEOUT : TIMEOUT, batch);
    const text = `select ${this.quoted}.${adder}($1::text::json, ${SCHEMA_VERSION}, null) as reply`;
    return replyOf(await client.query(text, [batch]));
  }

  /** Sends a notice that means nothing, to learn whether notices arrive. */
  async ping(channel: string): Promise<void> {
    await this.database.query("select pg_notify($1, '{}')", [channel], TIMEOUT);
  }

  /** Skips a table that someone else is vacuuming, or that this role does not own. */
  async vacuum(tables: readonly string[]): Promise<void> {
    const names = tables.map((table) => `${this.quoted}.${table}`).join();
    await this.database.runLong(`vacuum (skip_locked, index_cleanup on) ${names}`, LONG_TIMEOUT);
  }

  /** Nobody stops waiting for an embedded database. */
  private patience(timeout: number): number | null {
    return this.database.tendsItself ? timeout : null;
  }
}

function failure(doing: string, cause: unknown): DispatchError {
  const { code, message } = cause as pg.DatabaseError;
  return code === OUTDATED_CODE
    ? new DispatchError("ERR_SCHEMA", message, { cause })
    : databaseFailure(doing, cause);
}

function replyOf<Reply>({ rows }: { rows: unknown[] }): Reply {
  return JSON.parse((rows[0] as { reply: string | null }).reply ?? "null");
}
