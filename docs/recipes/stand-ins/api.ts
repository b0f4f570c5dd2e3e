// An API with a quota of requests and tokens for each key.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

export async function startApi() {
  const calls: { key?: string; at: number; tokens: number }[] = [];
  const server = createServer(async (request, response) => {
    const prompt = await text(request);
    const tokens = prompt.length / 4 + 100; // with those of its reply
    const call = { key: request.headers.authorization, at: performance.now(), tokens };
    const minute = [...calls.filter(({ key, at }) => key === call.key && at > call.at - 60_000), call];
    if (prompt === "") return response.writeHead(400).end("no prompt");
    if (minute.length > 500 || minute.reduce((sum, { tokens }) => sum + tokens, 0) > 90_000) {
      api.refused++;
      const seconds = Math.ceil((minute[0].at + 60_000 - call.at) / 1000);
      return response.writeHead(429, { "retry-after": `${seconds}` }).end("over the quota");
    }
    calls.push(call);
    response.writeHead(200, { "tokens-used": tokens }).end(prompt.toUpperCase());
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const api = { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, calls, refused: 0 };
  return api;
}
