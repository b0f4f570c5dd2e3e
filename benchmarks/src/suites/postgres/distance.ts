import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";

/** A way to the server at `url` on which each round trip takes `ms` longer. It ends with the process. */
export async function atDistance(url: string, ms: number): Promise<string> {
  const { hostname, port } = new URL(url);
  const relay = createServer({ noDelay: true }, (client) => {
    const server = connect({ host: hostname, port: Number(port || 5432), noDelay: true });
    client.on("data", (data) => setTimeout(() => server.write(data), ms));
    server.pipe(client);
    for (const socket of [client, server]) {
      socket.on("error", () => {}).on("close", () => [client.destroy(), server.destroy()]);
    }
  });
  await once(relay.listen(0, "127.0.0.1").unref(), "listening");
  return Object.assign(new URL(url), { host: `127.0.0.1:${(relay.address() as AddressInfo).port}` }).href;
}
