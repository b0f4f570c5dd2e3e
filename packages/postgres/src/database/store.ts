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
/** Bounds the applying of changes that others never stop asking for. */
const CATCH_UP_ROUNDS = 1000;
/** Raised by `begin_call`. */
const OUTDATED_CODE = "DQ001";

/** The functions that `sql/functions/run.sql` is asked to run, each with what it does, for error messages. */
const OPERATIONS = {
  add_jobs: "add to the queue",
  add_plain_jobs: "add to the queue",
  exchange: "claim and record jobs",
  set_prime_suspect: "note a crash suspect",
  open_queue: "open the queue",
  note_worker: "note that a worker lives",
  list_workers: "list workers",
  throughput: "count ended jobs",
  advance: "move the clock",
  is_known_name: "look the name up",
  outcomes: "fetch results",
  new_composition: "number a composition",
  discard_job: "discard the job",
  cancel_jobs: "cancel jobs",
  update_jobs: "update jobs",
  send_event: "send the event",
  catch_up: "change jobs",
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
  list_key_limits: "list limits",
  commonest_errors: "count errors",
  health: "check the queue's health",
  settle: "discard dependent jobs",
  set_limit: "set the limit",
  set_key_limit: "set the limit",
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

type Operation = keyof typeof OPERATIONS;

/** For how many ms the jobs that this process ends stay on record, and how long whole if they have no `keep`. */
export interface Keeping {
  readonly retention: number;
  readonly keep: number | undefined;
}

/** What `open_queue` returns. The last two are as they were last given to `open`, if they ever were. */
export interface Opened {
  channel: string;
  retention: number | null;
  keep: number | null;
}

/** One queue's schema. Everything travels as JSON text, so a pool's own type parsers change nothing. */
export class Store {
  readonly database: Database;
  readonly keeping: Keeping;
  private readonly schema: string;
  private readonly quoted: string;

  constructor(database: Database, schema: string, keeping: Keeping) {
    this.database = database;
    this.keeping = keeping;
    this.schema = schema;
    this.quoted = pg.escapeIdentifier(schema);
  }

  /** One round trip and one transaction. A timeout or a broken connection leaves open whether it took effect. */
  async run<Reply>(
    operation: Operation,
    request: object = {},
    timeout = TIMEOUT,
    batch: string | null = null,
  ): Promise<Reply> {
    const text = `call ${this.quoted}.run($1, $2, $3::text::jsonb, null, $4::text::json)`;
    const json = JSON.stringify({
      ...this.keeping,
      ...request,
      code: SCHEMA_VERSION,
      patience: this.patience(timeout),
    });
    try {
      return replyOf(await this.database.query(text, [this.schema, operation, json, batch], timeout));
    } catch (cause) {
      throw failure(OPERATIONS[operation], cause);
    }
  }

  /** As `run`, for an operation that must see the changes which callers have asked for, though no worker has made them. */
  async read<Reply>(operation: Operation, request: object = {}): Promise<Reply> {
    const reply = await this.run<Reply | "behind">(operation, { ...request, current: true });
    if (reply !== "behind") return reply;
    for (let round = 0; round < CATCH_UP_ROUNDS; round++)
      if (!(await this.run<boolean>("catch_up", { retry: round === 0 }))) break;
    return this.run(operation, request);
  }

  /** Runs an operation that only appends, in the caller's transaction. An error on their client is theirs, unwrapped. */
  async runIn<Reply>(
    client: Queryable,
    operation: "ask_to_cancel" | "send_event",
    request: object,
  ): Promise<Reply> {
    const text = `select ${this.quoted}.${operation}($1::text::jsonb) as reply`;
    return replyOf(await client.query(text, [JSON.stringify({ ...request, code: SCHEMA_VERSION })]));
  }

  /** An operation as a statement with no parameters, which can share a message with others. */
  statement(operation: "commit_step", request: object): string {
    return `select ${this.quoted}.${operation}(${pg.escapeLiteral(JSON.stringify({ ...request, code: SCHEMA_VERSION }))})`;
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
