import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { Executor } from "@dispatchq/executor";
import { seeded, sum, type Trial, trial, type Workload } from "../../harness/index.js";

export const REFUSED = "429s";
export const USED = "share of the tighter quota, %";
const WINDOW_MS = 2000;
/** The API counts a call when it arrives, and the client when it starts. This covers the difference. */
const MARGIN_MS = 50;
const QUOTA = { requests: 100, tokens: 50_000 };
const CONCURRENCY = 8;

interface Call {
  at: number;
  tokens: number;
}

/** How much of the tighter quota the calls would take in one window. */
function shareOf(tokens: number[]): number {
  return Math.max(tokens.length / QUOTA.requests, sum(tokens) / QUOTA.tokens);
}

/** An API on loopback that refuses whatever would pass either quota in any window. A character is a token. */
async function startApi(): Promise<{ url: string; calls: Call[]; close(): void }> {
  const calls: Call[] = [];
  const server = createServer(async (request, response) => {
    if (request.method === "GET") return response.end();
    const call = { tokens: (await text(request)).length, at: performance.now() };
    const recent = [...calls.filter(({ at }) => at > call.at - WINDOW_MS), call];
    if (shareOf(recent.map(({ tokens }) => tokens)) > 1) return response.writeHead(429).end();
    calls.push(call);
    return response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  return { url, calls, close: () => server.close().closeAllConnections() };
}

/** Calls come in a burst for each window. The last burst only marks when the window before it ended. */
function quotaUsed(calls: Call[]): number {
  const last = calls.findIndex(({ at }) => at > (calls.at(-1) as Call).at - WINDOW_MS / 2);
  const windows = (calls[last].at - calls[0].at) / WINDOW_MS;
  return shareOf(calls.slice(0, last).map(({ tokens }) => tokens)) / windows;
}

async function bulkJob(windows: number, mostTokens: number): Promise<Trial> {
  const random = seeded();
  const prompts: string[] = [];
  while (shareOf(prompts.map(({ length }) => length)) <= windows)
    prompts.push("x".repeat(1 + random.below(mostTokens)));

  const api = await startApi();
  // Opening a connection would delay only the first window's calls.
  await Promise.all(Array.from({ length: CONCURRENCY }, async () => (await fetch(api.url)).text()));
  const interval = WINDOW_MS + MARGIN_MS;
  const executor = new Executor({
    concurrency: CONCURRENCY,
    retry: { attempts: 5 },
    limits: {
      requests: { rate: { limit: QUOTA.requests, interval } },
      tokens: { rate: { limit: QUOTA.tokens, interval } },
    },
  });
  let refused = 0;

  async function post(body: string): Promise<void> {
    const response = await fetch(api.url, { method: "POST", body });
    await response.text();
    if (response.ok) return;
    refused++;
    executor.backOff("requests", "key", WINDOW_MS);
    throw new Error("over the quota");
  }

  const uses = (prompt: string) => ({ requests: "key", tokens: { key: "key", amount: prompt.length } });
  return trial({
    run: () => executor.map(prompts, post, { uses, ordered: false }).toArray(),
    check: () => assert.equal(api.calls.length, prompts.length),
    figures: () => ({ [REFUSED]: refused, [USED]: 100 * quotaUsed(api.calls) }),
    close: api.close,
  });
}

export function apiClientWorkload(): Workload {
  return {
    name: "api-client",
    description:
      "A bulk job, in real time, against an API on loopback that allows 100 requests and 50,000 tokens in any 2 s. " +
      "The client's windows are 50 ms longer.",
    sizeLabel: "windows",
    figuresOnly: true,
    sizes: [3],
    quickSizes: [1],
    timing: { warmupMs: 0, sampleMs: 0, samples: 1, budgetMs: 30_000 },
    subjects: {
      "short of requests": (windows) => bulkJob(windows, 100),
      "short of tokens": (windows) => bulkJob(windows, 1500),
    },
  };
}
