import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { PostgresQueue } from "@dispatchq/postgres";

export interface Answer {
  text: string;
  /** When the page would refresh itself. 0 means that a part of it is still to come. */
  refreshIn: number | undefined;
}

export interface Site {
  get(path: string, isRefresh?: boolean): Promise<Answer>;
  close(): void;
}

/** A new dashboard on loopback, which has read nothing yet. */
export async function openSite(queue: PostgresQueue): Promise<Site> {
  const { dashboard } = await import("@dispatchq/dashboard");
  const server = createServer(dashboard(queue, { authorize: () => "write" }).node);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    async get(path, isRefresh = false) {
      const response = await fetch(origin + path, { headers: isRefresh ? { "dispatchq-refresh": "1" } : {} });
      const text = await response.text();
      assert.equal(response.status, 200, path);
      const refreshIn = /data-refresh-in="(\d+)"/.exec(text)?.[1];
      return { text, refreshIn: refreshIn === undefined ? undefined : Number(refreshIn) };
    },
    close: () => server.close().closeAllConnections(),
  };
}
