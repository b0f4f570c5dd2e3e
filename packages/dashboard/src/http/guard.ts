import { invalid } from "@dispatchq/core";
import type { MiddlewareHandler } from "hono";

/** `"read"` sees everything, payloads included. `"write"` may also change jobs, limits and pauses. */
export type Access = "read" | "write";

/** Says what a request may do. `false` refuses it, and so does a `Response`, such as a redirect to a sign-in page. */
export type Authorize<Context = unknown> = (
  request: Request,
  context: Context,
) => Access | false | Response | Promise<Access | false | Response>;

export interface Env {
  Bindings: { context: unknown };
  Variables: { access: Access };
}

export const READ_ONLY = "You may read this dashboard, but not change anything.";

/** Lets through only what `authorize` allows. Its refusals are plain text, which shows nothing of the dashboard. */
export function guard(authorize: Authorize): MiddlewareHandler<Env> {
  return async (c, next) => {
    const request = c.req.raw;
    const access = await ask(authorize, request, c.env.context);
    // The headers of a redirect are frozen, and ours have yet to be added.
    if (access instanceof Response) return new Response(access.body, access);
    if (access === false) return c.text("You may not see this dashboard.", 403);
    if (request.method !== "GET" && request.method !== "HEAD") {
      if (access !== "write") return c.text(READ_ONLY, 403);
      if (!isSameOrigin(request)) return c.text("A change must come from the dashboard's own pages.", 403);
    }
    c.set("access", access);
    return next();
  };
}

/** A fault in `authorize` is for the app's log, and not for a visitor who has yet to be let in. */
async function ask(
  authorize: Authorize,
  request: Request,
  context: unknown,
): Promise<Access | false | Response> {
  try {
    const answer = await authorize(request, context);
    if (answer === "read" || answer === "write" || answer === false || answer instanceof Response)
      return answer;
    throw invalid("the result of authorize", '"read", "write", false or a Response', answer);
  } catch (error) {
    console.error("The dashboard's authorize failed:", error);
    return new Response("The dashboard's authorize failed. The server's log says why.", { status: 500 });
  }
}

/** Browsers send `Sec-Fetch-Site` only over HTTPS and to loopback. A proxy may have ended TLS, so schemes are not compared. */
function isSameOrigin({ headers, url }: Request): boolean {
  const site = headers.get("sec-fetch-site");
  if (site !== null) return site === "same-origin";
  const origin = headers.get("origin") ?? "";
  return URL.canParse(origin) && new URL(origin).host === new URL(url).host;
}
