import { type Context, type Lookup, type Suite, sum, type Target } from "../../harness/index.js";
import { apiClientWorkloads, REFUSED, USED } from "./api-client.js";
import { bundleWorkload, GZIPPED } from "./bundle-size.js";
import { DROP_SIZES, dropWorkloads } from "./dropping.js";
import { featureWorkloads } from "./features.js";
import { GROWTH_SIZES, growthWorkloads } from "./growth.js";
import { OURS } from "./job.js";
import { keyedWorkload, LOCK_AND_LIMIT } from "./keyed.js";
import { BESIDE_FULL_KEY, limitWorkloads, TEN_TIMES_THE_KEYS, WITH_LIMITS } from "./limits.js";
import { runWorkloads, TARGET_SIZES, WITH_KEYS } from "./running.js";
import { GROWTH, SOAK_SIZE, soakWorkload } from "./soak.js";
import { HELD, streamWorkloads } from "./streaming.js";

function costAtTenTimes(results: Lookup, workload: string, [small, large]: number[]): number {
  return results.ns(workload, OURS, large) / results.ns(workload, OURS, small);
}

function againstPeer(what: string, workload: string, peer: string, atLeast: number): Target[] {
  return TARGET_SIZES.map((size) => ({
    name: `${what} against ${peer}, in bursts of ${size.toLocaleString("en-US")}`,
    atLeast,
    value: (results) => results.speedup(workload, OURS, peer, size),
  }));
}

export default function suite(context: Context): Suite {
  return {
    description:
      "The executor on trivial async tasks, beside p-queue, p-limit, fastq, @henrygd/queue, bottleneck and async-lock.",
    peers: ["p-queue", "p-limit", "fastq", "@henrygd/queue", "bottleneck", "async-lock"],
    timing: { warmupMs: 400, samples: 3, budgetMs: 8000, repeatWithinMs: 6000 },
    workloads: [
      ...runWorkloads(context),
      ...streamWorkloads(),
      ...featureWorkloads(),
      keyedWorkload(),
      ...limitWorkloads(),
      ...apiClientWorkloads(),
      ...dropWorkloads(),
      ...growthWorkloads(),
      soakWorkload(),
      bundleWorkload(),
    ],
    targets: [
      ...againstPeer("run", "run", "p-limit", 1.3),
      ...againstPeer("run", "run", "p-queue", 3),
      ...againstPeer("run with a name and a listener", "monitored", "p-queue", 2.5),
      ...againstPeer('run with "auto"', "run-auto", "p-queue", 2),
      ...againstPeer("Keyed tasks", "keyed", LOCK_AND_LIMIT, 1.7),
      ...againstPeer("map", "map", "fastq", 2),
      {
        name: "Requests of three steps that join them against p-queue, the worst size",
        atLeast: 1.5,
        value: (results) => Math.min(...results.speedups("joined", OURS, "p-queue")),
      },
      {
        name: "Tasks on 1,000 hosts against nested p-limits, the worst size",
        atLeast: 2,
        value: (results) => Math.min(...results.speedups("hosts", OURS, "p-limit")),
      },
      {
        name: "Tasks on 1,000 hosts against bottleneck",
        atLeast: 20,
        value: (results) => Math.min(...results.speedups("hosts-bottleneck", OURS, "bottleneck")),
      },
      {
        name: "Cost of a task beside 200,000 that wait on a full key, over that beside none",
        atMost: 1.5,
        value: (results) => Math.max(...results.speedups("hosts", OURS, BESIDE_FULL_KEY)),
      },
      {
        name: "Cost of a task on 10,000 hosts, over that on 1,000",
        atMost: 2,
        value: (results) => Math.max(...results.speedups("hosts", OURS, TEN_TIMES_THE_KEYS)),
      },
      {
        name: "Cost of a task that uses no limit, on an executor with limits over one without",
        atMost: 1.05,
        value: (results) => Math.max(...results.speedups("unused-limits", OURS, WITH_LIMITS)),
      },
      {
        name: "429s that the API client draws",
        atMost: 0,
        unit: "responses",
        value: (results) =>
          sum(["api-client", "api-settled"].flatMap((workload) => results.figures(workload, REFUSED))),
      },
      {
        name: "The API client's use of the tighter quota, at worst",
        atLeast: 95,
        unit: "%",
        value: (results) => Math.min(...results.figures("api-client", USED)),
      },
      {
        name: "Its use of the token quota, when it must reserve three times what a call costs",
        atLeast: 90,
        unit: "%",
        value: (results) => Math.min(...results.figures("api-settled", USED)),
      },
      {
        name: "Memory that map holds for 500,000 inputs, beyond that for 50,000",
        atMost: 256,
        unit: "KiB",
        value: (results) =>
          results.figure("map-memory", OURS, 500_000, HELD) -
          results.figure("map-memory", OURS, 50_000, HELD),
      },
      {
        name: "Cost of each abort among 100,000 tasks, over that among 10,000",
        atMost: 2,
        value: (results) => costAtTenTimes(results, "abort", DROP_SIZES),
      },
      {
        name: "Cost of each link in a chain of 100,000 children, over that in one of 10,000",
        atMost: 2,
        value: (results) => costAtTenTimes(results, "chain", GROWTH_SIZES),
      },
      {
        name: "Cost of configuring each of 100,000 limits, over that of 10,000",
        atMost: 2,
        value: (results) => costAtTenTimes(results, "configure", GROWTH_SIZES),
      },
      {
        name: "Tasks without a key, beside keyed tasks against alone",
        atLeast: 0.9,
        value: (results) => Math.min(...results.speedups("run-beside-keys", WITH_KEYS, OURS)),
      },
      {
        name: "Growth in live memory over nine million mixed tasks",
        atMost: 1024,
        unit: "KiB",
        value: (results) => results.figure("soak", OURS, SOAK_SIZE, GROWTH),
      },
      {
        name: "Executor in a bundle, gzipped",
        atMost: 20,
        unit: "kB",
        value: (results) => results.figure("bundle", OURS, 1, GZIPPED),
      },
    ],
  };
}
