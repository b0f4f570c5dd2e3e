import { existsSync, mkdirSync, realpathSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { DispatchError, nextRealTurn } from "@dispatchq/core";
import type { PGlite } from "@electric-sql/pglite";
import type { Database, Subscription, Transaction } from "./database.js";
import { Deadlines } from "./deadlines.js";
import { lockDirectory } from "./directory-lock.js";
import { OpenTransactions } from "./open-transactions.js";

interface Instance {
  readonly started: Promise<{ pglite: PGlite; unlock?(): void }>;
  readonly transactions: OpenTransactions;
  /** Those that have been opened since it started. */
  readonly schemas: Set<string>;
  users: number;
  /** Set once its last user has left. */
  stopped?: Promise<void>;
}

/** By real path. Queues of one process that name the same directory share its database. */
const instances = new Map<string, Instance>();
/** The first database in memory, as it was when new. To create one takes seconds, and to copy it a fraction of one. */
let template: Promise<Blob> | undefined;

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
    const instance = instances.get(path) ?? instanceOf(start(path));
    instances.set(path, instance);
    return Embedded.use(instance, () => instances.delete(path));
  }

  /** A new database that has no files. `script` has been run in it, and must be the same each time. */
  static inMemory(script: string): Promise<Embedded> {
    return Embedded.use(instanceOf(startInMemory(script)), () => {});
  }

  private static async use(instance: Instance, forget: () => void): Promise<Embedded> {
    instance.users++;
    const { pglite, unlock } = await instance.started.catch((error) => {
      forget();
      throw error;
    });
    return new Embedded(pglite, instance, async () => {
      if (--instance.users > 0) return;
      instance.stopped = pglite.close().finally(() => {
        unlock?.();
        forget();
      });
      await instance.stopped;
    });
  }

  query(text: string, values: unknown[]): Promise<{ rows: unknown[] }> {
    return this.pglite.query(text, values).finally(letOthersRun);
  }

  runLong(text: string): Promise<unknown> {
    return this.pglite.query(text);
  }

  get hasCaller(): boolean {
    return this.instance.transactions.hasCaller;
  }

  transaction<T>(body: (client: Transaction) => Promise<T>, last?: (result: T) => string): Promise<T> {
    return this.pglite
      .transaction(async (client) => {
        const result = await this.instance.transactions.hold(() => this.deadlines.race(body(client)));
        if (last !== undefined) await client.exec(last(result));
        return result;
      })
      .finally(letOthersRun);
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

/** PGlite answers without a turn of the event loop, so a caller's loop would keep every timer and worker waiting. */
function letOthersRun(): Promise<void> {
  return new Promise((resolve) => nextRealTurn(resolve));
}

function instanceOf(started: Instance["started"]): Instance {
  return { started, transactions: new OpenTransactions(1), schemas: new Set(), users: 0 };
}

async function load(option: string): Promise<typeof PGlite> {
  const { PGlite } = await import("@electric-sql/pglite").catch((cause) => {
    const message = `{ ${option} } needs the package @electric-sql/pglite; install it, or use { url }`;
    throw new DispatchError("ERR_DATABASE", message, { cause });
  });
  return PGlite;
}

async function startInMemory(script: string): Instance["started"] {
  const PGlite = await load("memory");
  if (template !== undefined) return { pglite: await PGlite.create({ loadDataDir: await template }) };
  const first = new PGlite();
  template = first.exec(script).then(() => first.dumpDataDir("none"));
  await template;
  return { pglite: first };
}

async function start(directory: string): Instance["started"] {
  const PGlite = await load("directory");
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
