import { Executor } from "@dispatchq/executor";
import { onTestFinished, vi } from "vitest";
import { Threads } from "../src/index.js";

export const fixture = (name) => new URL(`./fixtures/${name}`, import.meta.url);

export function setUp(lane = {}, options = {}, module = "work.js") {
  const executor = new Executor({ concurrency: 1, ...lane });
  const threads = new Threads(executor, fixture(module), options);
  onTestFinished(() => threads.close({ timeout: 0 }));
  return { executor, threads };
}

export const shared = () => new Int32Array(new SharedArrayBuffer(8));

/** Resolves once that many calls of `meet` or `spin` have reached the gate. */
export const arrivals = (gate, count) =>
  vi.waitUntil(() => Atomics.load(gate, 0) >= count, { timeout: 30_000, interval: 2 });

export function open(gate) {
  Atomics.store(gate, 1, 1);
  Atomics.notify(gate, 1);
}

export const outcome = (promise) => promise.catch((error) => error);

/** The outputs, followed by the error that ended them, if one did. */
export async function collect(results) {
  const all = [];
  try {
    for await (const result of results) all.push(result);
  } catch (error) {
    all.push(error);
  }
  return all;
}

export const range = (length) => Array.from({ length }, (_, i) => i);
