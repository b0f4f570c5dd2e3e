import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { Executor, type TaskContext } from "@dispatchq/executor";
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

/** Over the client's first windows. It has prompts left at their end. */
function quotaUsed(calls: Call[], windows: number): number {
  const span = windows * (WINDOW_MS + MARGIN_MS);
  const early = calls.filter(({ at }) => at < calls[0].at + span - MARGIN_MS);
  return shareOf(early.map(({ tokens }) => tokens)) / (span / WINDOW_MS);
}

/** With `settles`, each call reserves the most that any could cost, which is three times the mean, and takes a while. */
async function bulkJob(windows: number, mostTokens: number, settles = false): Promise<Trial> {
  const random = seeded();
  const prompts: string[] = [];
  while (shareOf(prompts.map(({ length }) => length)) <= windows)
    prompts.push("x".repeat(Math.ceil(mostTokens * (1 - random.fraction()) ** (settles ? 2 : 1))));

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

  async function post(body: string, task: TaskContext): Promise<void> {
    const response = await fetch(api.url, { method: "POST", body });
    await response.text();
    if (response.ok && settles) {
      await sleep((random.fraction() * WINDOW_MS) / 20);
      task.used({ tokens: body.length });
    }
    if (response.ok) return;
    refused++;
    executor.backOff("requests", "key", WINDOW_MS);
    throw new Error("over the quota");
  }

  const uses = (prompt: string) => ({
    requests: "key",
    tokens: { key: "key", amount: settles ? mostTokens : prompt.length },
  });
  return trial({
    run: () => executor.map(prompts, post, { uses, ordered: false }).toArray(),
    check: () => assert.equal(api.calls.length, prompts.length),
    figures: () => ({ [REFUSED]: refused, [USED]: 100 * quotaUsed(api.calls, windows) }),
    close: api.close,
  });
}

export function apiClientWorkloads(): Workload[] {
  const known: Workload = {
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
  const settled = {
    ...known,
    name: "api-settled",
    description:
      "The same, where a call lasts up to 100 ms, and only then shows that it cost a third of its reservation, on average.",
    quickSizes: [],
    subjects: { "short of tokens": (windows: number) => bulkJob(windows, 2400, true) },
  };
  return [known, settled];
}
