import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import type { PostgresQueue } from "@dispatchq/postgres";
import { type Subject, trial } from "../../harness/index.js";
import { withQueues } from "../postgres/queues.js";
import { fillBacklog } from "./backlog.js";
import { openSite } from "./site.js";

export const OVERVIEW = "overview";
export const SLOWEST_OTHER = "the slowest other page, ms";
export const HEAVIEST = "the heaviest page with its files, kB gzipped";

/** Each page's path, and what it must say once it is whole. `id` is a job far back in a key's line. */
function pages(id: number): Record<string, [path: string, says: RegExp]> {
  return {
    [OVERVIEW]: ["/", /mail jobs failed with/],
    jobs: ["/jobs", /<h2>[\d,]+ jobs<\/h2>/],
    "blocked jobs": ["/jobs?state=blocked", /badge blocked/],
    "queued jobs of a name": ["/jobs?state=queued&name=task+1", /badge queued/],
    "failed jobs by error": ["/jobs?state=failed&error=503", /HTTP 503/],
    "jobs of any state by error": ["/jobs?error=503", /HTTP 503/],
    "a key's line": ["/jobs?state=blocked&key=key+7", /badge blocked/],
    "a tenant's jobs": ["/jobs?limit=tenant&limitKey=tenant+7", /: task/],
    "a search that finds nothing": ["/jobs?key=absent", /No jobs match/],
    "one job": [`/jobs/${id}`, /the key key 7(?!.*Looking through)/s],
    "the count before a cancel": ["/jobs/cancel?name=task+1", /Cancel [\d,]+ jobs/],
    "the count before cancelling all blocked jobs": ["/jobs/cancel?state=blocked", /Cancel [\d,]+ jobs/],
    limits: ["/limits", /Longest lines.*(limit tenant|None of)/],
    workers: ["/workers", /No worker runs/],
    schedules: ["/schedules", /yearly/],
  };
}

interface Visit {
  ms: number;
  /** Until the refresh that brings its slow parts has come too. */
  wholeMs: number;
  text: string;
  bytes: number;
}

async function visit(queue: PostgresQueue, path: string): Promise<Visit> {
  const site = await openSite(queue);
  const began = performance.now();
  const first = await site.get(path);
  const ms = performance.now() - began;
  const { text } = first.refreshIn === 0 ? await site.get(path, true) : first;
  const wholeMs = performance.now() - began;

  let bytes = gzipSync(text).length;
  for (const file of new Set(text.match(/\/assets\/[\w.]+/g)))
    bytes += gzipSync((await site.get(file)).text).length;
  site.close();
  return { ms, wholeMs, text, bytes };
}

/** Every page is one trial, as a million jobs take too long to add for each. */
export function everyPage(url: string): Subject {
  return withQueues(url, async ({ producer: queue }, size) => {
    await fillBacklog(queue, size);
    const line = await queue.list({ key: "key 7", limit: 500 });
    const all = Object.entries(pages(line[line.length - 1].id));
    return trial({
      async run() {
        const visits: Record<string, Visit> = {};
        for (const [name, [path]] of all) visits[name] = await visit(queue, path);
        return visits;
      },
      check(visits) {
        for (const [name, [, says]] of all) assert.match(visits[name].text, says, name);
      },
      figures(visits) {
        const { [OVERVIEW]: _overview, ...others } = visits;
        const each = Object.entries(visits).map(([name, { ms }]) => [`${name}, ms`, ms]);
        return {
          ...Object.fromEntries(each),
          [SLOWEST_OTHER]: Math.max(...Object.values(others).map(({ ms }) => ms)),
          "the slowest other page, with the parts that follow, ms": Math.max(
            ...Object.values(others).map(({ wholeMs }) => wholeMs),
          ),
          [HEAVIEST]: Math.max(...Object.values(visits).map(({ bytes }) => bytes)) / 1000,
        };
      },
    });
  });
}
