import { existsSync, mkdirSync, realpathSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { DispatchError } from "@dispatchq/core";
import type { PGlite } from "@electric-sql/pglite";
import type { Database, Subscription, Transaction } from "./database.js";
import { Deadlines } from "./deadlines.js";
import { lockDirectory } from "./directory-lock.js";
import { OpenTransactions } from "./open-transactions.js";

interface Instance {
  readonly started: Promise<{ pglite: PGlite; unlock(): void }>;
  readonly transactions: OpenTransactions;
  /** Those that have been opened since it started. */
  readonly schemas: Set<string>;
  users: number;
  /** Set once its last user has left. */
  stopped?: Promise<void>;
}

/** By real path. Queues of one process that name the same directory share its database. */
const instances = new Map<string, Instance>();

/** PostgreSQL inside this process, on PGlite. It has one connection, so statements take turns. */
export class Embedded implements Database {
  readonly tendsItself = false;
  private readonly pglite: PGlite;
  private readonly instance: Instance;
  private readonly deadlines = new Deadlines();
  readonly close: () => Promise<void>;

  private constructor(pglite: PGlite, instance: Instance, close: () => Promise<void>) {
    this.pglite = pglite;
    this.instance = instance;
    this.close = close;
  }

  static async open(directory: string): Promise<Embedded> {
    mkdirSync(directory, { recursive: true });
    const path = realpathSync(directory);
    while (instances.get(path)?.stopped) await instances.get(path)?.stopped;
    const instance = instances.get(path) ?? {
      started: start(path),
      transactions: new OpenTransactions(1),
      schemas: new Set<string>(),
      users: 0,
    };
    instances.set(path, instance);
    instance.users++;

    const { pglite, unlock } = await instance.started.catch((error) => {
      instances.delete(path);
      throw error;
    });
    return new Embedded(pglite, instance, async () => {
      if (--instance.users > 0) return;
      instance.stopped = pglite.close().finally(() => {
        unlock();
        instances.delete(path);
      });
      await instance.stopped;
    });
  }

  query(text: string, values: unknown[]): Promise<{ rows: unknown[] }> {
    return this.pglite.query(text, values);
  }

  runLong(text: string): Promise<unknown> {
    return this.pglite.query(text);
  }

  transaction<T>(body: (client: Transaction) => Promise<T>): Promise<T> {
    const { transactions } = this.instance;
    return this.pglite.transaction((client) => transactions.hold(() => this.deadlines.race(body(client))));
  }

  waitFor<T>(operation: () => Promise<T>): Promise<T> {
    return this.instance.transactions.waitFor(operation);
  }

  async listen(channel: string, onNotice: (payload: string) => void): Promise<Subscription> {
    const unlisten = await this.pglite.listen(channel, onNotice);
    return { close: () => unlisten() };
  }

  isFirstToOpen(schema: string): boolean {
    const { schemas } = this.instance;
    const first = !schemas.has(schema);
    schemas.add(schema);
    return first;
  }

  /** Statements here always end, once no transaction is in their way. */
  hurry(): void {
    this.deadlines.hurry();
  }
}

async function start(directory: string): Instance["started"] {
  const { PGlite } = await import("@electric-sql/pglite").catch((cause) => {
    const message = "{ directory } needs the package @electric-sql/pglite; install it, or use { url }";
    throw new DispatchError("ERR_DATABASE", message, { cause });
  });
  const unlock = lockDirectory(directory);
  try {
    const data = join(directory, "pgdata");
    if (!existsSync(data)) {
      // Made aside and renamed, so that a crash now leaves no half of a database.
      const draft = `${data}.draft`;
      rmSync(draft, { recursive: true, force: true });
      await (await PGlite.create(draft)).close();
      renameSync(draft, data);
    }
    return { pglite: await PGlite.create(data), unlock };
  } catch (error) {
    unlock();
    throw error;
  }
}
