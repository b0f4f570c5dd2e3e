import type { IncomingMessage, ServerResponse } from "node:http";
import { getRequestListener } from "@hono/node-server";

/** Fastify wraps Node's request and response, which Express only extends. */
export type NodeHandler = (
  request: IncomingMessage | { raw: IncomingMessage },
  response: ServerResponse | { raw: ServerResponse; hijack(): unknown },
) => Promise<void>;

/** What a framework may have added to a request. */
interface Additions {
  /** Express takes the mount path off `url`. */
  originalUrl?: string;
  /** From a parser of forms, which has then used up the stream. */
  body?: Record<string, string>;
}

export function toNode(fetch: (request: Request, context: unknown) => Promise<Response>): NodeHandler {
  return (request, response) => {
    if ("hijack" in response) response.hijack();
    const incoming = "raw" in request ? request.raw : request;
    const { originalUrl, body: parsed } = request as Additions;
    const answer = (given: Request): Promise<Response> => {
      const { method, headers } = given;
      const url = originalUrl?.startsWith("/") ? new URL(given.url).origin + originalUrl : given.url;
      const body =
        method === "POST" ? (incoming.readableEnded ? new URLSearchParams(parsed) : given.body) : null;
      return fetch(new Request(url, { method, headers, body, duplex: "half" }), request);
    };
    // By default it would replace the app's global Request and Response.
    const listener = getRequestListener(answer, { overrideGlobalObjects: false });
    return listener(incoming, "raw" in response ? response.raw : response);
  };
}
