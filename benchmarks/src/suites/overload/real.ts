import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { Executor } from "@dispatchq/executor";
import type { PoolClient } from "pg";
import { type Trial, trial } from "../../harness/index.js";
import { DEADLINE, drive, QUERIES, SETTINGS, SHARE } from "./traffic.js";

const CONNECTIONS = 16;
const QUERY_MS = 50;

/** The same service over HTTP, on a pool of PostgreSQL connections. Halfway, something else takes half of them. */
export async function overHttp(connectionString: string, load: number): Promise<Trial> {
  const { Pool } = await import("pg");
  const pool = new Pool({ connectionString, max: CONNECTIONS });
  const executor = new Executor(SETTINGS);
  const query = executor.wrap(() => pool.query("select pg_sleep($1)", [QUERY_MS / 1000]));
  const page = async (): Promise<void> => {
    for (let step = 0; step < QUERIES; step++) await query();
  };
  const server = createServer((_, response) => {
    executor.compose(page, { timeout: DEADLINE }).then(
      () => response.end(),
      () => response.writeHead(503).end(),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const taken: Promise<PoolClient>[] = [];

  return trial({
    run: () =>
      drive({
        capacities: [CONNECTIONS, CONNECTIONS / 2].map(
          (connections) => (1000 * connections) / (QUERIES * QUERY_MS),
        ),
        phaseMs: 20_000,
        load,
        onPhase(phase) {
          while (phase > 0 && taken.length < CONNECTIONS / 2) taken.push(pool.connect());
        },
        async send() {
          const response = await fetch(url);
          await response.text();
          return response.ok;
        },
      }),
    check: (share) => assert(share > 0),
    figures: (share) => ({ [SHARE]: share }),
    async close() {
      server.close().closeAllConnections();
      await executor.close();
      for (const client of await Promise.all(taken)) client.release();
      await pool.end();
    },
  });
}
