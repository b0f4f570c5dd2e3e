import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

/**
 * Passes connections on to the server at `url`, and breaks them on demand. Each link has `sent`, all that its
 * client has sent, and can be `muted` (replies vanish), `paused` (replies back up) or `cut`.
 */
export async function relay(url, { roundTrip = 0 } = {}) {
  const target = new URL(url);
  const links = new Set();
  const hooks = { onRequest(_link, _text) {} };
  let silent = false;
  const server = createServer({ noDelay: true }, (client) => {
    const upstream = connect({ port: Number(target.port), host: target.hostname, noDelay: true });
    const link = {
      sent: "",
      muted: silent,
      onMuted() {},
      pause: () => upstream.pause(),
      cut() {
        links.delete(link);
        client.destroy();
        upstream.destroy();
      },
    };
    links.add(link);
    client.on("data", (data) => {
      link.sent += data;
      hooks.onRequest(link, String(data));
      if (roundTrip === 0) upstream.write(data);
      else setTimeout(() => upstream.write(data), roundTrip);
    });
    upstream.on("data", (data) => (link.muted ? link.onMuted() : client.write(data)));
    for (const socket of [client, upstream]) socket.on("error", link.cut).on("close", link.cut);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => {
    server.close();
    for (const link of links) link.cut();
  };
  onTestFinished(close);
  const listeners = () => [...links].filter(({ sent }) => sent.includes("listen dispatchq_"));
  /** Mutes every link, and those to come. */
  function silence() {
    silent = true;
    for (const link of links) link.muted = true;
  }
  /** Lets the first request that `matches` commit, and drops its reply. */
  function loseReply(matches) {
    hooks.onRequest = (link, text) => {
      if (!matches(text)) return;
      hooks.onRequest = () => {};
      Object.assign(link, { muted: true, onMuted: link.cut });
    };
  }
  const relayed = url.replace(`:${target.port}/`, `:${server.address().port}/`);
  return { url: relayed, hooks, links, listeners, silence, loseReply, close };
}
