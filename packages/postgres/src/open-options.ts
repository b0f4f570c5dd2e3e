import { checkBoolean, checkDuration, checkOptions, checkString, invalid } from "@dispatchq/core";
import type pg from "pg";
import type { Database } from "./database/database.js";
import { Embedded } from "./database/embedded.js";
import { Server } from "./database/server.js";

interface ServerOptions {
  /** Where to `LISTEN`, if not where the queries go: a direct address, when those go through a pooler. */
  listenUrl?: string | undefined;
}

export type OpenOptions = (
  | ({ /** A `postgres://` connection URL. */ url: string } & ServerOptions)
  | ({ /** A pool of your own, which `close()` leaves open. */ pool: pg.Pool } & ServerOptions)
  | { /** A folder for an embedded database, which one process can open at a time. */ directory: string }
) & {
  /** Default `"dispatchq"`. */
  schema?: string | undefined;
  /** With `false`, a schema that is missing or out of date is refused, and nothing is changed. Default `true`. */
  migrate?: boolean | undefined;
  /** How long succeeded and discarded jobs, and results, are kept, in ms. Default one hour. */
  retention?: number | undefined;
  /** The longest time between two looks for work or results when no notification comes, in ms. Default 2,000. */
  poll?: number | undefined;
};

export interface OpenSettings {
  readonly schema: string;
  readonly migrate: boolean;
  readonly retention: number;
  readonly poll: number;
  connect(): Promise<Database>;
}

export const DEFAULT_SCHEMA = "dispatchq";
export const DEFAULT_RETENTION = 3_600_000;
const KNOWN = ["url", "pool", "directory", "listenUrl", "schema", "migrate", "retention", "poll"];
/** PostgreSQL would cut a longer name short, and so mistake one schema for another. */
const MAX_SCHEMA_BYTES = 63;
/** What it cannot hold, keeps for itself, or reads as a variable in a search path. */
const UNUSABLE_SCHEMA = /^$|\0|\p{Surrogate}|^pg_|^\$user$/u;

/** Checks the options of `open`. A string that may be a URL is never shown, as it may hold a password. */
export function openSettings(options: OpenOptions): OpenSettings {
  if (typeof options === "string")
    throw new TypeError("options must be an object, such as { url }; got a string");
  checkOptions("options", options, KNOWN);
  const { schema = DEFAULT_SCHEMA, migrate = true, retention = DEFAULT_RETENTION, poll = 2000 } = options;
  checkSchemaName(schema);
  checkBoolean("migrate", migrate);
  checkDuration("retention", retention);
  checkDuration("poll", poll, 1);
  return { schema, migrate, retention, poll, connect: connector(options as Record<string, unknown>) };
}

export function checkSchemaName(schema: unknown): void {
  checkString("schema", schema);
  if (UNUSABLE_SCHEMA.test(schema) || Buffer.byteLength(schema) > MAX_SCHEMA_BYTES) {
    const accepts = `1 to ${MAX_SCHEMA_BYTES} bytes of text with no NUL, and neither "$user" nor start with "pg_"`;
    throw invalid("schema", accepts, schema, "string");
  }
}

function connector({ url, pool, directory, listenUrl }: Record<string, unknown>): OpenSettings["connect"] {
  const given = [url, pool, directory].filter((source) => source !== undefined).length;
  if (given !== 1)
    throw new TypeError(`options must have exactly one of url, pool and directory; got ${given}`);
  if (directory !== undefined) {
    if (typeof directory !== "string" || directory === "" || directory.includes("://")) {
      throw new TypeError("directory must be the path of a folder");
    }
    if (listenUrl !== undefined) throw new TypeError("listenUrl goes with url or pool, not with directory");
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
