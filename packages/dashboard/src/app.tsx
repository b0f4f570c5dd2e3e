import type { PostgresQueue } from "@dispatchq/postgres";
import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { ASSETS } from "./assets.generated.js";
import { BOUNDS } from "./bounds.js";
import { Fields } from "./fields.js";
import { type Form, submit } from "./forms/form.js";
import { failureOf, NotFound } from "./http/failure.js";
import { type Authorize, type Env, guard, READ_ONLY } from "./http/guard.js";
import { strictHeaders } from "./http/headers.js";
import { takeNotice } from "./notices.js";
import { failurePage } from "./pages/failure.js";
import { jobPage } from "./pages/job/index.js";
import { jobJson } from "./pages/job/record.js";
import { Cache } from "./reading/cache.js";
import { Reads } from "./reading/reads.js";
import { readHealth } from "./reading/shared.js";
import { FORMS, PAGES } from "./routes.js";
import { type Frame, Layout } from "./ui/layout.js";
import type { Page, Visit } from "./visit.js";

interface AppEnv extends Env {
  Variables: Env["Variables"] & { visit: Visit; notice: string | undefined };
}

/** The path of every request that is not under the base. No URL has a space in its path. */
const ELSEWHERE = "/not ours";

export function createApp(queue: PostgresQueue, base: string, authorize: Authorize): Hono<AppEnv> {
  const cache = new Cache();
  const app = new Hono<AppEnv>({ getPath: ({ url }) => below(base, new URL(url).pathname) });

  function respond(
    c: Context<AppEnv>,
    page: Page,
    frame: Partial<Frame>,
    status: ContentfulStatusCode = 200,
  ): Response | Promise<Response> {
    const { access, notice } = c.var;
    const usual = { base, path: c.req.path, canWrite: access === "write", now: Date.now(), notice };
    return c.html(<Layout page={page} frame={{ ...usual, ...frame }} />, status);
  }

  async function live(c: Context<AppEnv>, page: Promise<Page>): Promise<Response> {
    const { visit } = c.var;
    const [shown, { ahead }] = await Promise.all([page, readHealth(visit)]);
    return respond(c, shown, { now: Date.now() + ahead, refreshIn: visit.reads.refreshIn });
  }

  async function post(c: Context<AppEnv>, form: Form): Promise<Response> {
    const typed = new Fields(await c.req.text());
    const outcome = await submit(form, c.var.visit, typed);
    return typeof outcome === "string" ? c.redirect(base + outcome, 303) : respond(c, outcome, {}, 400);
  }

  const tooLarge = `A request may hold at most ${BOUNDS.body} bytes.`;
  app.use(strictHeaders, guard(authorize));
  app.use(bodyLimit({ maxSize: BOUNDS.body, onError: (c) => c.text(tooLarge, 413) }));
  app.use((c, next) => {
    const { searchParams } = new URL(c.req.url);
    c.set("notice", takeNotice(searchParams));
    const reads = new Reads(cache, c.req.header("dispatchq-refresh") !== undefined);
    c.set("visit", { queue, reads, query: new Fields(searchParams.toString()) });
    return next();
  });

  for (const { path, type, text } of Object.values(ASSETS)) {
    const headers = { "content-type": type, "cache-control": "private, max-age=31536000, immutable" };
    app.get(path, (c) => c.body(text, 200, headers));
  }
  for (const [path, page] of Object.entries(PAGES)) app.get(path, (c) => live(c, page(c.var.visit)));
  app.get("/jobs/:id{[0-9]+}", (c) => live(c, jobPage(c.var.visit, c.req.param("id"))));
  app.get("/jobs/:id{[0-9]+}/json", async (c) => c.json(await jobJson(c.var.visit, c.req.param("id"))));
  for (const [path, form] of Object.entries(FORMS)) {
    app.get(path, async (c) => {
      if (c.var.access !== "write") return c.text(READ_ONLY, 403);
      const page = await form.show(c.var.visit, { typed: new Fields() });
      return respond(c, page, { refreshIn: c.var.visit.reads.isPartial ? 0 : undefined });
    });
    app.post(path, (c) => post(c, form));
  }
  app.all("*", (c) => {
    if (c.req.path !== ELSEWHERE) throw new NotFound("the dashboard has no such page");
    return c.text(`This path is not under the dashboard's base, "${base}".`, 404);
  });

  app.onError((error, c) => {
    const failure = failureOf(error);
    const isRead = c.req.method !== "POST";
    const refreshIn = isRead && failure.status === 503 ? c.var.visit.reads.refreshIn : undefined;
    return respond(c, failurePage(failure, isRead), { refreshIn }, failure.status);
  });
  return app;
}

function below(base: string, path: string): string {
  if (path === base) return "/";
  return path.startsWith(`${base}/`) ? path.slice(base.length) : ELSEWHERE;
}
