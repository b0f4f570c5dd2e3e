import { AsyncLocalStorage } from "node:async_hooks";
import { checkFunction, describe } from "@dispatchq/core";
import type { Queryable } from "../database/database.js";
import { fromJson, toJson } from "../jobs/json.js";
import { storedName } from "../jobs/names.js";
import { refusalError } from "../jobs/refusals.js";
import { POSTGRES_LIMITS } from "../limits.js";
import type { CallOptions, StepKind, WaitForOptions } from "../types.js";
import type { StepHost } from "./host.js";
import { Order } from "./order.js";
import type { EndedStep, EndedWrite, Ending, StepRow } from "./protocol.js";
import { type Blame, Rejections } from "./rejections.js";
import { Vigil } from "./vigil.js";
import { sleepFor, type Wait, waitForCall, waitForEvent } from "./waits.js";

/** Marks the run whose step the calling code is part of. A pooled connection keeps this for good, so it holds nothing. */
const inStep = new AsyncLocalStorage<symbol>();

/** A step that the handler has asked for. */
interface Asked {
  /** In its stored form. */
  readonly name: string;
  /** How errors name it. */
  readonly label: string;
  readonly kind: StepKind;
  readonly since: number;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** The steps of one run of a handler. Each is answered from the record, or else run and then recorded. */
export class Steps {
  count: number;
  /** Whether the handler has waited, so that its time says nothing of its work. */
  hasWaited = false;
  private readonly mark = Symbol();
  private readonly host: StepHost;
  private readonly stored: Map<string, StepRow>;
  private readonly unsettled = new Map<string, Asked>();
  private readonly order: Order;
  private readonly vigil: Vigil;
  private readonly rejections = new Rejections();
  private bytes = 0;
  /** Steps whose functions are running, and writes that are out. */
  private running = 0;
  private writing = 0;
  private state: "open" | "ending" | "suspending" | "suspended" | "interrupted" = "open";
  private onFinished: (() => void) | undefined;

  /** `rows` are what earlier runs have left, in order. */
  constructor(host: StepHost, rows: readonly StepRow[], linger: number) {
    this.host = host;
    this.count = rows.length;
    this.stored = new Map(rows.map((row) => [row.name, row]));
    const ended = rows.filter(({ number }) => number !== undefined);
    this.order = new Order(ended.at(-1)?.number ?? 0, this.tell, this.review);
    this.vigil = new Vigil(this, linger);
    for (const row of ended) this.order.add(this.withinLimit(row));
  }

  step(name: string, body: () => unknown): Promise<unknown> {
    return this.ask(name, "step", ({ label }) => {
      checkFunction(`the function of ${label}`, body);
      return (step) =>
        this.perform(step, async () => this.record(step, this.success(step, await this.within(name, body))));
    });
  }

  transaction(name: string, body: (client: Queryable) => unknown): Promise<unknown> {
    return this.ask(name, "step", ({ label }) => {
      checkFunction(`the function of ${label}`, body);
      return (step) =>
        this.perform(step, () => this.commit(step, (client) => this.within(name, () => body(client))));
    });
  }

  sleep(name: string, ms: number): Promise<unknown> {
    return this.ask(name, "sleep", ({ label }) => {
      const wait = sleepFor(label, ms);
      return (step) => this.open(step, wait);
    });
  }

  waitFor(event: string, options: WaitForOptions): Promise<unknown> {
    return this.ask(options?.step ?? event, "event", ({ label }) => {
      const wait = waitForEvent(label, event, options);
      return (step) => this.open(step, wait);
    });
  }

  call(
    name: string,
    payload: unknown,
    { step, timeout, signal, ...options }: CallOptions & { step: string },
  ): Promise<unknown> {
    return this.ask(step, "call", ({ label }) => {
      const wait = waitForCall(label, { timeout, signal });
      const encoding = this.host.encodeCall(name, payload, options);
      return (asked) => this.perform(asked, async () => this.open(asked, { ...wait, row: await encoding }));
    });
  }

  /** The handler has done something besides wait. If its job was suspended, that was too soon. */
  stir(): void {
    if (this.state === "suspended") {
      this.state = "interrupted";
      this.host.wakeEarly(2 * this.vigil.idleFor);
    }
    this.vigil.stir();
    this.nudge();
  }

  nudge(): void {
    this.order.nudge();
  }

  /** A wait may be over. */
  check(): void {
    this.vigil.look();
  }

  async look(): Promise<number> {
    const number = this.order.draw();
    const { ended, dueIn } = await this.host.write("looks", { number });
    for (const { name } of ended ?? []) this.vigil.remove(name);
    if (ended?.some(({ error }) => error === undefined)) this.host.advanced();
    this.order.arrive(number, ended?.map((row) => this.withinLimit(row)) ?? []);
    return dueIn ?? Infinity;
  }

  /** The handler has ended. Resolves once the steps that are under way have too, and are on record. */
  finish(): Promise<void> {
    this.stop("ending");
    return new Promise((resolve) => {
      this.onFinished = resolve;
      this.left();
    });
  }

  /** The run's outcome has been settled without its handler. */
  interrupt(reason: unknown): void {
    if (this.state === "suspending") return;
    this.stop("interrupted");
    this.state = "interrupted";
    for (const { reject } of this.unsettled.values()) reject(reason);
    this.left();
  }

  blame(thrown: unknown): Blame {
    const hasCaughtUp = [...this.stored.keys()].every((name) => this.order.hasAsked(name));
    return this.rejections.blame(thrown, this.order.untold, hasCaughtUp);
  }

  /** `prepare` checks the arguments of a step that is not on record, and returns the way to begin it. */
  private ask(
    given: string,
    kind: StepKind,
    prepare: (step: Asked) => (step: Asked) => void,
  ): Promise<unknown> {
    const promise = new Promise((resolve, reject) => {
      this.throwIfInterrupted();
      this.stir();
      if (this.state !== "open") return;
      const name = storedName("a step's name", given);
      const step = {
        name,
        label: `step ${describe(given)}`,
        kind,
        since: performance.now(),
        resolve,
        reject,
      };
      const row = this.rowFor(step);
      const begin = row === undefined || row.forgotten ? prepare(step) : undefined;
      if (row === undefined) this.count++;
      this.hasWaited ||= kind !== "step";
      this.unsettled.set(name, step);
      this.rejections.movedOn();
      this.order.ask(name);
      if (begin !== undefined) begin(step);
      else if (!this.order.hasEnded(name)) this.watch(step);
    });
    // A handler may await it later, or never.
    promise.catch(() => {});
    return kind === "call" ? this.host.lend(promise) : promise;
  }

  private throwIfInterrupted(): void {
    if (this.state === "interrupted") this.host.signal.throwIfAborted();
  }

  private rowFor({ name, label, kind }: Asked): StepRow | undefined {
    const row = this.stored.get(name);
    if (inStep.getStore() === this.mark)
      throw new TypeError(`${label} is inside another step; steps cannot be nested`);
    if (this.host.isInTransaction)
      throw new TypeError(`${label} is inside queue.transaction; use job.transaction`);
    if (this.order.hasAsked(name))
      throw new TypeError(`${label} is used twice in one run; give each step a name of its own`);
    if (row !== undefined && row.kind !== kind)
      throw new TypeError(`${label} is on record as a ${row.kind}, and not a ${kind}; give it a new name`);
    if (row === undefined && this.count >= POSTGRES_LIMITS.steps)
      throw new RangeError(`${label} is one too many: a job has at most ${POSTGRES_LIMITS.steps} steps`);
    return row;
  }

  private within(name: string, body: () => unknown): unknown {
    return inStep.run(this.mark, () => this.host.trace(name, body));
  }

  /** Whatever `work` throws is the step's rejection. */
  private async perform(step: Asked, work: () => Promise<void>): Promise<void> {
    this.running++;
    try {
      await work();
    } catch (thrown) {
      if (!(await this.host.cutsShort(thrown))) this.reject(step, thrown);
    }
    this.running--;
    this.left();
  }

  private success({ name, label }: Asked, value: unknown): Ending {
    try {
      const result = toJson("result", value);
      this.spend(Buffer.byteLength(result ?? ""));
      return { result };
    } catch (error) {
      if (error instanceof Error) error.message = `${label}: ${error.message}`;
      this.rejections.markFinal(name);
      throw error;
    }
  }

  /** A handler that has ended cannot catch it, so the next attempt may as well try again. */
  private reject(step: Asked, thrown: unknown): void {
    if (this.state === "open") this.record(step, { error: this.rejections.store(step.name, thrown) });
  }

  private record(step: Asked, ending: Ending): void {
    const write = this.ended(step, ending);
    void this.whileWriting(this.host.write("ended", write), () => this.recorded(write));
  }

  private async commit(step: Asked, body: (client: Queryable) => unknown): Promise<void> {
    let write: EndedWrite | undefined;
    const begin = (client: Queryable): unknown => {
      // It may have waited long for its connection.
      this.throwIfInterrupted();
      return body(client);
    };
    try {
      await this.host.commit(begin, (value) => {
        this.throwIfInterrupted();
        write = this.ended(step, this.success(step, value));
        return write;
      });
    } catch (error) {
      if (write !== undefined) this.order.arrive(write.number, []);
      throw error;
    }
    this.recorded(write as EndedWrite);
  }

  private ended({ name, kind, since }: Asked, ending: Ending): EndedWrite {
    return { name, kind, number: this.order.draw(), age: performance.now() - since, ...ending };
  }

  private recorded({ name, number, result, error }: EndedWrite): void {
    if (error === undefined) this.host.advanced();
    this.order.arrive(number, [{ name, result, error, startedAt: -Infinity }]);
  }

  private open(step: Asked, wait: Wait): void {
    const write = this.host.write("waits", { ...wait, name: step.name, age: performance.now() - step.since });
    this.watch(step);
    void this.whileWriting(write, (refusal) => {
      if (refusal === undefined) return;
      this.vigil.remove(step.name);
      this.reject(step, refusalError(refusal));
    });
  }

  private watch({ name, kind }: Asked): void {
    this.vigil.add(name, kind);
    this.vigil.look();
  }

  private async whileWriting<Answer>(write: Promise<Answer>, then: (answer: Answer) => void): Promise<void> {
    this.writing++;
    then(await write);
    this.writing--;
    this.left();
  }

  /** Something that was under way has ended. The writes of an interrupted run are never answered. */
  private left(): void {
    if (this.running > 0 || (this.writing > 0 && this.state !== "interrupted")) return;
    this.onFinished?.();
    this.vigil.stir();
    this.nudge();
  }

  private spend(bytes: number): void {
    const { stepBytes } = POSTGRES_LIMITS;
    if (bytes > 0 && this.bytes + bytes > stepBytes)
      throw new RangeError(`the results of a job's steps must come to at most ${stepBytes} bytes as JSON`);
    this.bytes += bytes;
  }

  /** Events and the results of calls are stored before they are counted. */
  private withinLimit(row: StepRow): EndedStep {
    try {
      this.spend(row.bytes);
      return row;
    } catch (error) {
      // The database leaves out every later result too.
      this.bytes = Infinity;
      this.rejections.markFinal(row.name);
      (error as Error).message = `step "${row.name}": ${(error as Error).message}`;
      return { ...row, error: this.rejections.store(row.name, error) };
    }
  }

  private readonly tell = ({ name, result, error }: EndedStep): void => {
    const { resolve, reject } = this.unsettled.get(name) as Asked;
    this.unsettled.delete(name);
    if (error === undefined) resolve(fromJson(result ?? null));
    else reject(this.rejections.revive(name, error));
  };

  private readonly review = (): void => {
    if (this.running + this.writing + this.host.plainCalls > 0 || !this.vigil.review()) return;
    this.stop("suspending");
    this.host.suspend([...this.unsettled.values()].at(-1)?.label as string);
    // What the handler does because its signal has aborted is no sign of unfinished work.
    queueMicrotask(() => process.nextTick(() => (this.state = "suspended")));
  };

  private stop(state: Steps["state"]): void {
    if (this.state === "open") this.state = state;
    this.order.stop();
    this.vigil.stop();
  }
}
