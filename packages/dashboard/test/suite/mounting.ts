import { once } from "node:events";
import { createServer, get } from "node:http";
import formbody from "@fastify/formbody";
import { getRequestListener } from "@hono/node-server";
import express from "express";
import fastify from "fastify";
import { Hono } from "hono";
import { expect, onTestFinished, test } from "vitest";
import { serve } from "../../src/command/serve.js";
import { dashboard } from "../../src/index.js";
import { SAME_ORIGIN, visitor, wordsOf } from "../client.js";

const base = "/admin/queue";

function signIn(request, _response, next) {
  request.user = "ada";
  next();
}

/** Each gives a listener for `node:http`, and signs the user in before the dashboard is asked. */
const HOSTS = {
  "node:http":
    ({ node }) =>
    (request, response) =>
      signIn(request, response, () => node(request, response)),
  Express: ({ node }) => express().use(signIn).use(base, node),
  "Express, in a router and behind body parsers": ({ node }) =>
    express()
      .use(signIn, express.json(), express.urlencoded())
      .use("/admin", express.Router().use("/queue", node)),
  async Fastify({ node }) {
    const app = fastify().register(formbody).addHook("preHandler", signIn).all(`${base}*`, node);
    await app.ready();
    return app.routing;
  },
  Hono({ fetch }) {
    const app = new Hono().all(`${base}/*`, (c) => fetch(c.req.raw, { user: "ada" }));
    return getRequestListener(app.fetch, { overrideGlobalObjects: false });
  },
};

export function mounting(queue) {
  test.each(Object.keys(HOSTS))(
    "in %s, pages, files and forms work, and authorize sees the host's user",
    async (host) => {
      const { Request, Response } = globalThis;
      const authorize = (_, context) => context.user === "ada" && "write";
      const server = createServer(await HOSTS[host](dashboard(queue, { base, authorize })));
      await once(server.listen(0, "127.0.0.1"), "listening");
      onTestFinished(() => server.close().closeAllConnections());
      const origin = `http://127.0.0.1:${server.address().port}`;

      const html = await (await fetch(origin + base)).text();
      const files = [...html.matchAll(/(?:href|src)="([^"]*\/assets\/[^"]*)"/g)].map(([, path]) => path);
      expect(new Set(files).size).toBe(3);
      for (const path of files) expect((await fetch(origin + path)).status).toBe(200);

      const body = new URLSearchParams({ name: host, payload: '"é & ü"' });
      const added = await fetch(`${origin}${base}/jobs/add`, { method: "POST", headers: SAME_ORIGIN, body });
      expect(wordsOf(await added.text())).toContain('Payload "é & ü"');
      const listed = await fetch(`${origin}${base}/jobs?${new URLSearchParams({ name: host })}`);
      expect(wordsOf(await listed.text())).toContain("1 job ");
      expect([globalThis.Request, globalThis.Response]).toEqual([Request, Response]);
    },
  );

  test.each([
    ["/jobs/", "/jobs"],
    ["/a:b/*", "/a:b/*"],
    ["/file d'attente é", "/file%20d'attente%20%C3%A9"],
  ])("under the base %s, every link stays under it", async (base, spelt) => {
    const { get } = visitor(queue, { base });
    const { status, html } = await get(`${spelt}/jobs`);
    const links = [...html.replaceAll("&#39;", "'").matchAll(/(?:href|src|action)="([^"#]+)"/g)].map(
      ([, link]) => link,
    );
    expect([status, links.length > 10]).toEqual([200, true]);
    expect(links.filter((link) => !link.startsWith(`${spelt}/`))).toEqual([]);
    expect(await get(`${spelt}x`)).toMatchObject({ status: 404, text: expect.stringContaining("not under") });
  });

  test("the command's server wants its token, and a Host that is this machine", async () => {
    const { url, close } = await serve(queue, { port: 0, access: "read" });
    onTestFinished(close);
    const status = async (target, headers = {}) => {
      const [response] = await once(get(target, { headers }), "response");
      return response.resume().statusCode;
    };
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[\w-]{32}\/$/);
    expect(await status(url)).toBe(200);
    expect(await status(url, { host: "localhost:9000" })).toBe(200);
    expect(await status(url, { host: "localhost.other.test" })).toBe(403);
    expect(await status(new URL("/", url))).toBe(403);
    expect(await status(new URL(`/${"a".repeat(32)}/`, url))).toBe(403);
  });
}
