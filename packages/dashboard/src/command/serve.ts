import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { JobTypes, PostgresQueue } from "@dispatchq/postgres";
import { dashboard } from "../dashboard.js";
import type { Access } from "../http/guard.js";

export interface Served {
  /** It holds the token. */
  url: string;
  close(): void;
}

/** Any other name for this machine is some site's, which has pointed it here. The port may be a tunnel's. */
const LOOPBACK = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/;

/** Serves a dashboard on loopback. Its token is its base path: a cookie would also go to every other port's server. */
export async function serve<Jobs extends JobTypes<Jobs>>(
  queue: PostgresQueue<Jobs>,
  { port, access }: { port: number; access: Access },
): Promise<Served> {
  const token = randomBytes(24).toString("base64url");
  const authorize = ({ headers, url }: Request): Access | false =>
    LOOPBACK.test(headers.get("host") ?? "") && isSame(new URL(url).pathname.split("/")[1], token) && access;
  const server = createServer(dashboard(queue, { base: `/${token}`, authorize }).node);
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/${token}/`,
    close: () => server.close().closeAllConnections(),
  };
}

/** Resolves at Ctrl-C, or when the process is asked to end. */
export function interruption(): Promise<unknown> {
  return Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
}

function isSame(given: string, token: string): boolean {
  return given.length === token.length && timingSafeEqual(Buffer.from(given), Buffer.from(token));
}
