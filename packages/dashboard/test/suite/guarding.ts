import { expect, onTestFinished, test, vi } from "vitest";
import { ASSETS } from "../../src/assets.generated.js";
import { dashboard } from "../../src/index.js";
import { FORMS, PAGES } from "../../src/routes.js";
import { ORIGIN, SAME_ORIGIN, visitor } from "../client.js";

const EVERY_PATH = [
  ...Object.keys({ ...PAGES, ...FORMS }),
  "/jobs/1",
  "/jobs/1/json",
  ASSETS.script.path,
  "/absent",
];

export function guarding(queue) {
  const authorize = () => "read";

  test.each(
    [
      [queue, {}, /authorize must be a function/],
      [queue, undefined, /options must be an object/],
      [queue, { authorize, path: "/jobs" }, /no option "path"/],
      [queue, { authorize, base: "jobs" }, /base must be a path/],
      [queue, { authorize, base: "//other.test" }, /base must be a path/],
      [Promise.resolve(queue), { authorize }, /queue must be an open PostgresQueue/],
    ].map(([given, options, message]) => ({ given, options, message })),
  )("it is not made when $message", ({ given, options, message }) => {
    expect(() => dashboard(given, options)).toThrow(message);
  });

  test("a stranger gets nothing, at any path", async () => {
    const { get } = visitor(queue, { authorize: async () => false });
    for (const path of EVERY_PATH)
      expect(await get(path), path).toMatchObject({ status: 403, html: "You may not see this dashboard." });
  });

  test.each([() => true, () => undefined, () => "admin", () => Promise.reject(new Error("secret"))])(
    "an authorize like %s lets no one in, and tells only the log why",
    async (authorize) => {
      const log = vi.spyOn(console, "error").mockImplementation(() => {});
      onTestFinished(() => log.mockRestore());
      const { status, html } = await visitor(queue, { authorize }).get("/");
      expect([status, html]).toEqual([500, "The dashboard's authorize failed. The server's log says why."]);
      expect(log).toHaveBeenCalledOnce();
    },
  );

  test("authorize may answer for itself", async () => {
    const response = await visitor(queue, {
      authorize: () => Response.redirect(`${ORIGIN}/sign-in`),
    }).request("/");
    expect([response.status, response.headers.get("location")]).toEqual([302, `${ORIGIN}/sign-in`]);
  });

  test("a reader is offered no change, and is refused every one", async () => {
    const id = await queue.add("guarded");
    const { get, send } = visitor(queue, { authorize });
    for (const path of [...Object.keys(PAGES), "/jobs?name=guarded", `/jobs/${id}`]) {
      const { status, html } = await get(path);
      expect(status).toBe(200);
      expect(html).not.toMatch(/method="post"|<a class="button/);
    }
    for (const path of Object.keys(FORMS))
      expect((await send(`${path}?id=${id}&name=guarded`, { name: "guarded" })).status, path).toBe(403);
    expect(await queue.list({ name: "guarded" })).toMatchObject([{ id, state: "queued" }]);
  });

  test.each([
    [{ "sec-fetch-site": "cross-site", origin: ORIGIN }, 403],
    [{ "sec-fetch-site": "same-site" }, 403],
    [{ origin: "http://other.test" }, 403],
    [{ origin: `${ORIGIN}:8080` }, 403],
    [{ origin: "null" }, 403],
    [{ "content-type": "application/json" }, 403],
    [{ origin: ORIGIN }, 303],
    [{ origin: "https://app.test" }, 303],
    [{ ...SAME_ORIGIN, origin: "https://proxy.test" }, 303],
  ])("a change with %o gets %i", async (headers, status) => {
    const before = await queue.count({ name: "posted" });
    expect((await visitor(queue).send("/jobs/add", { name: "posted" }, headers)).status).toBe(status);
    expect((await queue.count({ name: "posted" })) - before).toBe(status === 303 ? 1 : 0);
  });

  test("opening a form changes nothing", async () => {
    const id = await queue.add("opened");
    expect((await visitor(queue).get(`/jobs/cancel?id=${id}&done=cancelled.1`)).status).toBe(200);
    expect(await queue.count({ id })).toBe(1);
  });

  test("a body past a mebibyte is refused", async () => {
    const { status, text } = await visitor(queue).post("/jobs/add", {
      name: "huge",
      payload: "1".repeat(2 ** 20),
    });
    expect([status, text]).toEqual([413, "A request may hold at most 1048576 bytes."]);
  });

  test("every answer forbids other sources, frames and sniffing, and only the assets may be stored", async () => {
    const { request } = visitor(queue);
    for (const path of EVERY_PATH) {
      const { headers } = await request(path);
      expect(headers.get("content-security-policy")).toMatch(
        /^default-src 'none'; (\S+ '(self|none)'(; |$))+$/,
      );
      expect(headers.get("x-content-type-options")).toBe("nosniff");
      expect(headers.get("cache-control")).toMatch(path === ASSETS.script.path ? /^private/ : /^no-store$/);
    }
  });

  test("names, keys, payloads, steps and errors stay text", async () => {
    const text = `"'></textarea></title></svg><marquee>`;
    await queue.setLimit(text, { concurrency: 1 });
    await queue.setLimit(text, { concurrency: 2 }, { key: text });
    await queue.schedule(text, { cron: "0 0 1 1 *", name: text, payload: text });
    onTestFinished(() => queue.unschedule(text));
    const options = { key: text, unique: text, uses: { [text]: text }, holdOnFailure: true };
    const failed = await queue.add(text, { [text]: text, isEscaped: true }, options);
    await queue.work({ [text]: (_, job) => job.step(text, () => Promise.reject(new Error(text))) }).drain();
    const behind = await queue.add(text, text, { key: text });

    const { get, post } = visitor(queue);
    const coded = encodeURIComponent(text);
    const paths = ["/", "/limits", "/schedules", `/jobs/${failed}`, `/jobs/${behind}`, `/jobs?name=${coded}`];
    const forms = [
      `/jobs/cancel?key=${coded}`,
      `/pause?name=${coded}`,
      `/limits/change?limit=${coded}&key=${coded}`,
    ];
    const pages = await Promise.all([...paths, ...forms, `/jobs?state=${coded}`].map(get));
    for (const { html } of [...pages, await post("/jobs/add", { name: text, payload: text })]) {
      expect(html).toContain("&lt;marquee&gt;");
      expect(html).not.toContain("<marquee");
    }
  });

  test("a link cannot put words of its own in a notice", async () => {
    for (const done of ["Call+this+number", "constructor.1"])
      expect((await visitor(queue).get(`/workers?done=${done}`)).text).toMatch(/^Workers/);
  });
}
