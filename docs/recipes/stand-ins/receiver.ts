// A webhook's endpoint. It turns away all requests in the second that follows its first.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

export async function startReceiver() {
  const events: unknown[] = [];
  let opensAt: number | undefined;
  const server = createServer((request, response) => {
    opensAt ??= Date.now() + 1000;
    if (Date.now() < opensAt) return response.writeHead(429, { "retry-after": "1" }).end();
    events.push(request.headers["idempotency-key"]);
    server.emit("event");
    return response.end();
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    async first(count: number) {
      while (events.length < count) await once(server, "event");
      return events;
    },
  };
}
