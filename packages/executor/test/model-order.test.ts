import { linkedList } from "@dispatchq/linked-list";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { Executor, type Order } from "../src/index.js";
import { advance, gate, useFakeTimers } from "./support.js";

useFakeTimers();

type Modelled = { id: number; composition: number; key?: number; state: string; hasFailed?: boolean };

/** Works out the order of starts the slow way. It knows nothing of room, names, listeners or backends. */
class Oracle {
  readonly starts: number[] = [];
  /** The unfinished ones, in submission order. */
  tasks: Modelled[] = [];
  private turns: number[] = [];

  constructor(
    private readonly order: Order,
    private readonly concurrency: number,
  ) {}

  in = (state: string) => this.tasks.filter((task) => task.state === state);

  fill() {
    for (;;) {
      const ready = this.in("queued").filter(
        (task) => task.key === undefined || this.tasks.find(({ key }) => key === task.key) === task,
      );
      const compositions = ready.map(({ composition }) => composition);
      this.turns = [...new Set([...this.turns, ...compositions])].filter((n) => compositions.includes(n));
      if (ready.length === 0 || this.in("running").length === this.concurrency) return;
      const chosen = {
        fair: this.turns.shift(),
        fifo: compositions[0],
        "oldest-first": Math.min(...compositions),
      }[this.order];
      const next = ready[compositions.indexOf(chosen as number)];
      next.state = "running";
      this.starts.push(next.id);
    }
  }
}

const add = fc.record({
  via: fc.constantFrom("run", "submit", "map"),
  composition: fc.nat(3),
  key: fc.option(fc.nat(1), { nil: undefined, freq: 2 }),
  extra: fc.constantFrom({}, {}, { name: "named" }, { retry: { attempts: 2, delay: 1, jitter: 0 } }),
});
const programs = fc.record({
  order: fc.constantFrom<Order>("oldest-first", "fair", "fifo"),
  concurrency: fc.integer({ min: 1, max: 2 }),
  queueLimit: fc.constantFrom(0, 1, 3, Infinity),
  backend: fc.constantFrom(undefined, linkedList),
  steps: fc.array(
    fc.oneof(add, fc.constantFrom("end", "end", "fail", "fail", "retry", "inspect", "listen")),
    {
      maxLength: 60,
      size: "max",
    },
  ),
});

test("tasks start in the lane's order, however they were submitted, held up or observed", async () => {
  const property = fc.asyncProperty(programs, async ({ steps, ...settings }) => {
    const executor = new Executor(settings);
    const oracle = new Oracle(settings.order, settings.concurrency);
    const starts: number[] = [];
    const gates = new Map<number, ReturnType<typeof gate<void>>>();
    const retriable = new Set<number>();

    async function play(step: (typeof steps)[number], id: number) {
      const [running] = oracle.in("running");
      if (typeof step === "object") {
        const { via, extra, composition, key } = step;
        const fn = () => {
          starts.push(id);
          return gates.set(id, gate()).get(id)?.wait();
        };
        if ("retry" in extra) retriable.add(id);
        oracle.tasks.push({ id, composition, key, state: "queued" });
        if (via === "map") executor.map([0], fn, { composition, key, ...extra }).next();
        else executor[via](fn, { composition, key, ...extra });
      } else if (step === "end" && running !== undefined) {
        oracle.tasks = oracle.tasks.filter((task) => task !== running);
        gates.get(running.id)?.open();
      } else if (step === "fail") {
        // One retry at a time: the oracle does not know which of two timers fires first.
        const mayFail = !oracle.tasks.some(({ hasFailed }) => hasFailed);
        if (!mayFail || !retriable.has(running?.id)) return;
        Object.assign(running, { state: "backing-off", hasFailed: true });
        gates.get(running.id)?.fail("planned");
      } else if (step === "retry") {
        for (const task of oracle.in("backing-off")) task.state = "queued";
      } else if (step === "inspect") executor.inspect();
      else if (step === "listen") executor.on("start", () => {});
      await advance(step === "retry" ? 10 : 0);
      oracle.fill();
    }

    for (const [id, step] of steps.entries()) await play(step, id);
    await play("retry", -1);
    while (oracle.tasks.length > 0) await play("end", -1);
    expect(starts).toEqual(oracle.starts);
  });
  await fc.assert(
    property.beforeEach(() => void vi.clearAllTimers()),
    { seed: Number(process.env.SEED ?? 3), numRuns: Number(process.env.RUNS ?? 400) },
  );
});
