import { inspect } from "node:util";
import { MessageChannel, type ResourceLimits, receiveMessageOnPort } from "node:worker_threads";
import { DispatchError, describe } from "@dispatchq/core";
import { Piscina } from "piscina";
import { canCopy, notCopied } from "./copying.js";
import type { Call, Opening, Outcome, Reply } from "./protocol.js";
import { type Thrown, unpackThrown } from "./thrown.js";
import { transferListOf } from "./transfer.js";

/** What every thread is started with. Each is passed to Node's `Worker`. */
export interface WorkerSettings {
  /** A thread that passes one of these limits dies, and the process lives. */
  resourceLimits?: ResourceLimits;
  /** What the module finds in `workerData` of `node:worker_threads`. */
  workerData?: unknown;
  env?: Record<string, string>;
  execArgv?: string[];
}

/** What became of the first inputs of a call: of at least one, and of fewer than all if they were slow or one failed. */
export interface Progress {
  readonly outputs: unknown[];
  /** The error of the input after the last output. */
  readonly failure: { readonly error: unknown } | undefined;
  /** The time spent on them in both threads, in ms, without any waiting. */
  readonly cost: number;
}

/** A thread needs JavaScript, so this names the built file even when the sources are run directly. */
const WORKER = new URL("../dist/worker.js", import.meta.url).href;

/**
 * One worker thread, which runs one call at a time and is never restarted.
 *
 * Each is a Piscina pool of one. The executor already does the queueing, and a shared pool could neither say
 * which thread died nor tell when a thread that was told to stop has stopped.
 */
export class Thread {
  /** Whether the module has loaded. */
  isReady = false;
  /** Whether it has died or been told to end. */
  isLost = false;
  /** Rejects if the module fails to load. */
  readonly ready: Promise<void>;
  /** Resolves once none of its code can run any more. */
  readonly exited: Promise<void>;
  private readonly piscina: Piscina;
  private readonly channel = new MessageChannel();
  private readonly begun = new Int32Array(new SharedArrayBuffer(4));
  private answered = 0;
  /** The uncaught error that killed it, if one did. */
  private crash: { cause: unknown } | undefined = undefined;
  private exitCode: number | undefined = undefined;

  constructor(module: string, settings: WorkerSettings) {
    this.piscina = new Piscina({
      ...settings,
      filename: WORKER,
      minThreads: 1,
      maxThreads: 1,
      recordTiming: false,
      // Otherwise an idle thread's event loop stands still, and what one task left on it would hit the next.
      atomics: "disabled",
    });
    // Piscina repeats here what the worker's own listeners below have been told.
    this.piscina.on("error", () => {});
    const [worker] = this.piscina.threads;
    // These run before Piscina's, which would start a replacement that has not loaded the module.
    worker.prependOnceListener("error", (cause) => {
      this.crash = { cause };
      if (this.isBetweenCalls)
        process.emitWarning(`a thread of ${module} died between tasks: ${inspect(cause)}`);
      this.end();
    });
    this.exited = new Promise((resolve) => {
      worker.prependOnceListener("exit", (code) => {
        this.exitCode = code;
        this.end();
        this.channel.port1.close();
        resolve();
      });
    });
    this.ready = this.open(module);
    // A thread that was started ahead of need has nobody waiting for it.
    this.ready.catch(() => this.end());
  }

  /**
   * Rejects only if the thread is lost, and then only once it has exited. Resolves to `undefined` if something that
   * an earlier call left behind killed the thread before this one began, so that it can go to another thread.
   */
  async call(name: string, inputs: unknown[]): Promise<Progress | undefined> {
    const began = performance.now();
    // An input that is transferred travels alone.
    const transferList = transferListOf(inputs[0]) as never;
    const sent = this.piscina.run([name, inputs] satisfies Call, transferList && { transferList });
    const sending = performance.now() - began;
    let reply: Reply;
    try {
      reply = await sent;
    } catch (error) {
      if (this.isLost) {
        const exitError = await this.exitError(`running ${describe(name)}`);
        if (this.answered > 0 && this.isBetweenCalls && transferList === undefined) return undefined;
        throw exitError;
      }
      const bad = inputs.length === 1 ? 0 : inputs.findIndex((input) => !canCopy(input));
      if (bad > 0) return this.call(name, inputs.slice(0, bad));
      return {
        outputs: [],
        failure: { error: notCopied(`the input of ${describe(name)}`, error) },
        cost: sending,
      };
    }
    this.answered++;
    const cost = sending + reply[0];
    if (reply[1] !== undefined) return { outputs: reply[1], failure: undefined, cost };
    const [outputs, thrown] = (receiveMessageOnPort(this.channel.port1) as { message: Outcome }).message;
    return { outputs, failure: thrown && { error: unpackThrown(thrown) }, cost };
  }

  /** Stops the thread, wherever it is in its work. */
  end(): void {
    if (this.isLost) return;
    this.isLost = true;
    void this.piscina.destroy();
  }

  private get isBetweenCalls(): boolean {
    return this.isReady && Atomics.load(this.begun, 0) === (this.answered | 0);
  }

  private async open(module: string): Promise<void> {
    const opening: Opening = { module, port: this.channel.port2, begun: this.begun };
    let thrown: Thrown | undefined;
    try {
      thrown = await this.piscina.run(opening, { name: "open", transferList: [opening.port] as never });
    } catch {
      throw await this.exitError(`loading ${module}`);
    }
    if (thrown !== undefined) throw unpackThrown(thrown);
    this.isReady = true;
  }

  private async exitError(activity: string): Promise<DispatchError> {
    await this.exited;
    const { crash, exitCode } = this;
    const why = crash?.cause instanceof Error ? `: ${crash.cause.message}` : "";
    const message = `a thread exited with code ${exitCode} while ${activity}${why}`;
    return Object.assign(new DispatchError("ERR_THREAD_EXIT", message, crash), { exitCode });
  }
}
