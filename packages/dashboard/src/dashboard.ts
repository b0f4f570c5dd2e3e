import { checkFunction, checkOptions, checkString, invalid } from "@dispatchq/core";
import type { JobTypes, PostgresQueue } from "@dispatchq/postgres";
import { createApp } from "./app.js";
import type { Authorize } from "./http/guard.js";
import { type NodeHandler, toNode } from "./http/node.js";

export interface DashboardOptions<Context = unknown> {
  /** Asked about every request. There is no default. */
  authorize: Authorize<Context>;
  /** The path that it is served under, as the browser sees it, such as `"/jobs"`. Default `"/"`. */
  base?: string | undefined;
}

export interface Dashboard<Context = unknown> {
  /** Answers a request. `context` is passed on to `authorize`. */
  fetch(request: Request, context?: Context): Promise<Response>;
  /** The same, for `node:http`, Express and Fastify. Their own request is the `context`. */
  node: NodeHandler;
}

/** Web pages that show a queue, why its jobs wait, and what would cure that. They hold nothing open, so there is nothing to close. */
export function dashboard<Jobs extends JobTypes<Jobs>, Context = unknown>(
  queue: PostgresQueue<Jobs>,
  options: DashboardOptions<Context>,
): Dashboard<Context> {
  // An app may have its own copy of the class.
  if (typeof queue?.overview !== "function") throw new TypeError("queue must be an open PostgresQueue");
  checkOptions("options", options, ["authorize", "base"]);
  const { authorize, base = "/" } = options;
  checkFunction("authorize", authorize);
  const app = createApp(queue as PostgresQueue, readBase(base), authorize as Authorize);
  const fetch = async (request: Request, context?: unknown): Promise<Response> =>
    app.fetch(request, { context });
  return { fetch, node: toNode(fetch) };
}

/** As a URL spells it, and with no slash at its end. */
function readBase(base: string): string {
  checkString("base", base);
  if (!base.startsWith("/") || /\/\/|[?#\\\p{Cc}]/u.test(base))
    throw invalid("base", 'a path, such as "/jobs"', base, "string");
  return new URL(base, "http://localhost").pathname.replace(/\/$/, "");
}
