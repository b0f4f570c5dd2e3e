import { Bench, type Statistics, type TaskResultWithStatistics } from "tinybench";
import type { Figures, Measurement } from "./results.js";
import { median, rounded } from "./statistics.js";
import type { Subject, Timing, Trial } from "./suite.js";

/** Leaves room for a run that is slower than the last, and for closing. */
const USABLE_BUDGET = 0.5;

interface Phase {
  latency: Statistics;
  figures: Figures[];
}

/** Sets a subject up, warms it and samples it, in this process. */
export async function sample(subject: Subject, size: number, timing: Timing): Promise<Measurement> {
  const deadline = performance.now() + USABLE_BUDGET * timing.budgetMs;
  const trial = await subject(size);
  try {
    let phase = timing.warmupMs > 0 ? await runPhase(trial, 1, timing.warmupMs, deadline) : undefined;
    // A case so slow that only one run fits keeps that run: warming up makes little difference to it.
    if (phase === undefined || performance.now() + phase.latency.p50 < deadline) {
      phase = await runPhase(trial, timing.samples, timing.sampleMs, deadline);
    }
    const { latency, figures } = phase;
    return {
      status: "ok",
      ns: rounded((latency.p50 * 1e6) / (trial.operations ?? size)),
      spread: Number((latency.mad / latency.p50 || 0).toFixed(3)),
      samples: latency.samplesCount,
      figures: figures.length > 0 ? medians(figures) : undefined,
    };
  } finally {
    await trial.close?.();
  }
}

/** Stops by the wall clock: tinybench's own limit counts only timed work, however slow the preparation is. */
async function runPhase(trial: Trial, fewest: number, ms: number, deadline: number): Promise<Phase> {
  const stop = new AbortController();
  const bench = new Bench({
    time: Number.MAX_SAFE_INTEGER,
    warmup: false,
    throws: true,
    signal: stop.signal,
  });
  const figures: Figures[] = [];
  const start = performance.now();
  let runs = 0;
  let ran: { output: unknown } | undefined;

  async function run(): Promise<void> {
    ran = { output: await trial.run() };
  }

  async function beforeEach(): Promise<void> {
    await trial.prepare?.();
  }

  async function afterEach(): Promise<void> {
    // tinybench also calls this after a run that threw, and that error must be the one reported.
    if (ran === undefined) return;
    const { output } = ran;
    ran = undefined;
    await trial.check(output);
    if (trial.figures) figures.push(await trial.figures(output));
    const elapsed = performance.now() - start;
    runs++;
    if ((runs >= fewest && elapsed >= ms) || start + elapsed + elapsed / runs > deadline) stop.abort();
  }

  const [task] = await bench.add("case", run, { async: true, beforeEach, afterEach }).run();
  return { latency: (task.result as TaskResultWithStatistics).latency, figures };
}

function medians(samples: Figures[]): Figures {
  const names = Object.keys(samples[0]);
  return Object.fromEntries(names.map((name) => [name, rounded(median(samples.map((all) => all[name])))]));
}
