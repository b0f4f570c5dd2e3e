import { checkBoolean, checkDuration, checkOptions, checkString, invalid } from "@dispatchq/core";
import type pg from "pg";
import type { Database } from "./database/database.js";
import { Embedded } from "./database/embedded.js";
import { migrationScript } from "./database/migration-script.js";
import { Server } from "./database/server.js";
import type { Keeping } from "./database/store.js";
import { checkSpan } from "./jobs/conditions.js";
import { Validators } from "./jobs/validators.js";
import type { AnyJobs, Schemas } from "./types.js";

interface ServerOptions {
  /** Where to `LISTEN`, if not where the queries go: a direct address, when those go through a pooler. */
  listenUrl?: string | undefined;
}

export type OpenOptions<Jobs = AnyJobs> = (
  | ({ /** A `postgres://` connection URL. */ url: string } & ServerOptions)
  | ({ /** A pool of your own, which `close()` leaves open. */ pool: pg.Pool } & ServerOptions)
  | { /** A folder for an embedded database, which one process can open at a time. */ directory: string }
  | { /** A new embedded database that leaves no files, for tests. */ memory: true }
) & {
  /** Default `"dispatchq"`. */
  schema?: string | undefined;
  /** With `false`, a schema that is missing or out of date is refused, and nothing is changed. Default `true`. */
  migrate?: boolean | undefined;
  /** How long succeeded and discarded jobs, and results, are kept, in ms. Default one hour. */
  retention?: number | undefined;
  /** The `keep` of jobs that have none, in ms. Default: a finished job is not kept whole. */
  keep?: number | undefined;
  /** A Standard Schema validator, such as Zod's or Valibot's, for the payloads of each name. */
  schemas?: Schemas<Jobs> | undefined;
  /** The longest time between two looks for work or results when no notification comes, in ms. Default 2,000. */
  poll?: number | undefined;
};

export interface OpenSettings {
  readonly schema: string;
  readonly migrate: boolean;
  readonly keeping: Keeping;
  readonly validators: Validators;
  readonly poll: number;
  connect(): Promise<Database>;
}

export const DEFAULT_SCHEMA = "dispatchq";
export const DEFAULT_RETENTION = 3_600_000;
const SOURCES = ["url", "pool", "directory", "memory"];
const KNOWN = [...SOURCES, "listenUrl", "schema", "migrate", "retention", "keep", "schemas", "poll"];
/** PostgreSQL would cut a longer name short, and so mistake one schema for another. */
const MAX_SCHEMA_BYTES = 63;
/** What it cannot hold, keeps for itself, or reads as a variable in a search path. */
const UNUSABLE_SCHEMA = /^$|\0|\p{Surrogate}|^pg_|^\$user$/u;

/** Checks the options of `open`. A string that may be a URL is never shown, as it may hold a password. */
export function openSettings(options: OpenOptions): OpenSettings {
  if (typeof options === "string")
    throw new TypeError("options must be an object, such as { url }; got a string");
  checkOptions("options", options, KNOWN);
  const {
    schema = DEFAULT_SCHEMA,
    migrate = true,
    retention = DEFAULT_RETENTION,
    keep,
    poll = 2000,
  } = options;
  checkSchemaName(schema);
  checkBoolean("migrate", migrate);
  checkDuration("retention", retention);
  checkDuration("poll", poll, 1);
  if (keep !== undefined) checkSpan("keep", keep);
  return {
    schema,
    migrate,
    keeping: { retention, keep },
    validators: new Validators(options.schemas ?? {}),
    poll,
    connect: connector(options as Record<string, unknown>),
  };
}

export function checkSchemaName(schema: unknown): void {
  checkString("schema", schema);
  if (UNUSABLE_SCHEMA.test(schema) || Buffer.byteLength(schema) > MAX_SCHEMA_BYTES) {
    const accepts = `1 to ${MAX_SCHEMA_BYTES} bytes of text with no NUL, and neither "$user" nor start with "pg_"`;
    throw invalid("schema", accepts, schema, "string");
  }
}

function connector(options: Record<string, unknown>): OpenSettings["connect"] {
  const { url, pool, directory, memory, listenUrl } = options;
  const given = SOURCES.filter((source) => options[source] !== undefined);
  if (given.length !== 1)
    throw new TypeError(
      `options must have exactly one of url, pool, directory and memory; got ${given.length}`,
    );
  if (listenUrl !== undefined && url === undefined && pool === undefined)
    throw new TypeError(`listenUrl goes with url or pool, not with ${given[0]}`);
  if (memory !== undefined) {
    if (memory !== true) throw invalid("memory", "true, or left out", memory);
    return () => Embedded.inMemory(migrationScript(DEFAULT_SCHEMA));
  }
  if (directory !== undefined) {
    if (typeof directory !== "string" || directory === "" || directory.includes("://")) {
      throw new TypeError("directory must be the path of a folder");
    }
    return () => Embedded.open(directory);
  }
  const source = url === undefined ? checkedPool(pool) : checkedUrl("url", url);
  const listenAt = listenUrl === undefined ? undefined : checkedUrl("listenUrl", listenUrl);
  return async () => new Server(source, listenAt);
}

/** The driver would take any other text for the name of a database, and repeat it in its errors. */
function checkedUrl(name: string, url: unknown): string {
  if (typeof url !== "string") throw invalid(name, "a string", url);
  const trimmed = url.trim();
  if (!/^postgres(?:ql)?:\/\//.test(trimmed)) throw new TypeError(`${name} must start with postgres://`);
  return trimmed;
}

function checkedPool(pool: unknown): pg.Pool {
  if (typeof (pool as pg.Pool | null)?.totalCount !== "number") throw new TypeError("pool must be a pg.Pool");
  return pool as pg.Pool;
}
