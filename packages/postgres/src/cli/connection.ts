import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe } from "@dispatchq/core";
import type { Database } from "../database/database.js";
import { databaseFailure } from "../database/failure.js";
import { checkSchema, type Installed, migrate } from "../database/migrate.js";
import { type Opened, Store } from "../database/store.js";
import {
  checkSchemaName,
  DEFAULT_RETENTION,
  DEFAULT_SCHEMA,
  type OpenOptions,
  openSettings,
} from "../open-options.js";
import type { PostgresQueue } from "../queue.js";
import { UsageError } from "./readers.js";

export interface Source {
  url?: string;
  directory?: string;
  schema?: string;
}

/** The queue that a command line names. Nothing connects until it is asked for, so bad input is refused first. */
export class Connection {
  readonly schema: string;
  private readonly source: Source;
  private openQueue: PostgresQueue | undefined;
  private database: Database | undefined;
  private openStore: Store | undefined;

  constructor(source: Source) {
    this.source = source;
    this.schema = source.schema ?? DEFAULT_SCHEMA;
    checkSchemaName(this.schema);
  }

  async queue(): Promise<PostgresQueue> {
    // It brings in the workers' code, which `status` should not have to wait for.
    const { PostgresQueue } = await import("../queue.js");
    const { retention, keep } = (await this.store()).keeping;
    // To give the default would store it as if an app had.
    const keeping = { retention: retention === DEFAULT_RETENTION ? undefined : retention, keep };
    this.openQueue ??= await PostgresQueue.open({ ...this.existing(), ...keeping, migrate: false });
    return this.openQueue;
  }

  /** For the operations that `PostgresQueue` does not offer. Jobs that it ends are kept as the queue's apps keep them. */
  async store(): Promise<Store> {
    if (this.openStore !== undefined) return this.openStore;
    const database = await this.connect(this.existing());
    await checkSchema(database, this.schema).catch((cause) => {
      throw databaseFailure("open the queue", cause);
    });
    const usual = { retention: DEFAULT_RETENTION, keep: undefined };
    const { retention, keep } = await new Store(database, this.schema, usual).run<Opened>("open_queue");
    this.openStore = new Store(database, this.schema, {
      retention: retention ?? usual.retention,
      keep: keep ?? undefined,
    });
    return this.openStore;
  }

  /** Returns what the schema had. */
  async migrate(): Promise<Installed> {
    const database = await this.connect(this.options());
    return migrate(database, this.schema).catch((cause) => {
      throw databaseFailure("migrate the queue", cause);
    });
  }

  async close(): Promise<void> {
    await Promise.all([this.openQueue?.close(), this.database?.close()]);
  }

  private async connect(options: OpenOptions): Promise<Database> {
    this.database ??= await openSettings(options).connect();
    return this.database;
  }

  /** Opening an embedded database would create it. */
  private existing(): OpenOptions {
    const options = this.options();
    if ("directory" in options && !existsSync(join(options.directory, "pgdata")))
      throw new Error(
        `there is no queue in the folder ${describe(options.directory)}; "dispatchq migrate" creates one`,
      );
    return options;
  }

  private options(): OpenOptions {
    const { schema, source } = this;
    const { directory, url = process.env.DATABASE_URL } = source;
    if (directory !== undefined && source.url !== undefined)
      throw new UsageError("give --url or --directory, but not both");
    if (directory !== undefined) return { directory, schema };
    if (!url) throw new UsageError("say which database: set DATABASE_URL, or give --url or --directory");
    return { url, schema };
  }
}
