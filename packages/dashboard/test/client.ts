import { PostgresQueue } from "@dispatchq/postgres";
import { afterAll } from "vitest";
import { dashboard } from "../src/index.js";

export const ORIGIN = "http://app.test";
export const SAME_ORIGIN = { "sec-fetch-site": "same-origin" };

export async function memoryQueue(): Promise<PostgresQueue> {
  const queue = await PostgresQueue.open({ memory: true, keep: 3_600_000 });
  afterAll(() => queue.close());
  return queue;
}

/** The words of a page's content, as a reader would see them. */
export function wordsOf(html: string): string {
  const entities = { quot: '"', "#39": "'", lt: "<", gt: ">", amp: "&" };
  return html
    .replace(/^.*<\/header>/s, "")
    .replace(/<\/?(a|span|code|time|small)\b[^>]*>/g, "")
    .replace(/<[^>]*>/g, " ")
    .replace(/&(quot|#39|lt|gt|amp);/g, (_, name) => entities[name])
    .replace(/\s+/g, " ")
    .trim();
}

/** A new dashboard, with nothing in its cache, and a browser without scripts. */
export function visitor(queue, options = {}) {
  const { fetch } = dashboard(queue, { authorize: () => "write", ...options });
  const request = (path, init?) => fetch(new Request(ORIGIN + path, init));
  const read = async (response) => {
    const html = await response.text();
    return { status: response.status, html, text: wordsOf(html) };
  };
  const send = (path, fields = {}, headers: object = SAME_ORIGIN) =>
    request(path, { method: "POST", headers, body: new URLSearchParams(fields) });
  /** As a refresh, which waits for every part of the page. */
  const get = async (path) => read(await request(path, { headers: { "dispatchq-refresh": "1" } }));
  return {
    request,
    send,
    get,
    /** Gives the page that follows. */
    async post(path, fields = {}) {
      const response = await send(path, fields);
      return response.status === 303 ? get(response.headers.get("location")) : read(response);
    },
  };
}
