import { setTimeout } from "node:timers/promises";

export interface Report {
  completed: number;
  shed: number;
  /** Of the completed requests. */
  "mean, ms": number;
  "p99, ms": number;
}

/** Sends requests at a steady rate, however slowly they are answered, as a crowd of users would. */
export async function sendLoad(url: string, requests: number, perSecond: number): Promise<Report> {
  const latencies: number[] = [];
  await Promise.all(
    Array.from({ length: requests }, async (_, index) => {
      await setTimeout((1000 * index) / perSecond);
      const sentAt = performance.now();
      const response = await fetch(url);
      const text = await response.text();
      if (response.ok) latencies.push(performance.now() - sentAt);
      else if (response.status !== 503) throw new Error(`the service answered ${response.status}: ${text}`);
    }),
  );
  latencies.sort((a, b) => a - b);
  return {
    completed: latencies.length,
    shed: requests - latencies.length,
    "mean, ms": Math.round(latencies.reduce((total, ms) => total + ms) / latencies.length),
    "p99, ms": Math.round(latencies[Math.ceil(0.99 * latencies.length) - 1]),
  };
}
