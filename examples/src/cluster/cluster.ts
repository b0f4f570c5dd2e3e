import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { PostgresQueue } from "@dispatchq/postgres";

/** What one machine does. A worker goes on until `stopped` resolves. */
export interface Machine {
  readonly queue: PostgresQueue;
  readonly name: string;
  /** The queue's schema, where the examples keep their own tables too. */
  readonly schema: string;
  readonly stopped: Promise<unknown>;
}

export interface Cluster {
  readonly queue: PostgresQueue;
  readonly schema: string;
  /** Starts the default export of a module as a machine, and resolves with what it returns. */
  start<Result>(module: URL, name: string): Promise<Result>;
  /** Tells every machine to stop. */
  stop(): void;
}

/**
 * Runs an example on several "machines": processes that share a scratch schema at `DATABASE_URL`, or without it
 * functions of this process that share an embedded database. The machines' code is the same either way.
 */
export async function withCluster(example: (cluster: Cluster) => Promise<void>): Promise<void> {
  const url = process.env.DATABASE_URL;
  const schema = `example_${process.pid}`;
  const directory = mkdtempSync(join(tmpdir(), "dispatchq-"));
  const queue = await PostgresQueue.open(url ? { url, schema } : { directory, schema });
  const stop = new AbortController();
  const stopped = once(stop.signal, "abort");
  console.log(
    url ? "Each machine is a process." : "One process, embedded. Set DATABASE_URL for a process a machine.",
  );

  async function start<Result>(module: URL, name: string): Promise<Result> {
    if (!url) return (await import(module.href)).default({ queue, name, schema, stopped });
    const child = fork(fileURLToPath(new URL("machine.js", import.meta.url)), [module.href, name, schema]);
    void stopped.then(() => child.connected && child.send("stop", () => {}));
    let result: unknown;
    child.on("message", (message) => (result = message));
    const [code] = await once(child, "close");
    if (code !== 0) throw new Error(`${name} exited with code ${code}`);
    return result as Result;
  }

  try {
    await example({ queue, schema, start, stop: () => stop.abort() });
  } finally {
    stop.abort();
    await queue.transaction((client) => client.query(`drop schema ${schema} cascade`));
    await queue.close();
    rmSync(directory, { recursive: true });
  }
}
