import { inspect } from "node:util";
import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from "node:worker_threads";
import { DispatchError, describe, PermanentError, RetryAfterError } from "@dispatchq/core";
import type { Call } from "./call.js";
import { notCopied } from "./copying.js";
import { pack, unpack } from "./parcel.js";
import { transferListOf } from "./per-thread.js";
import { type Opening, type Reply, type Request, SHARED_BYTES, TURN, UNREAD, WAKE_TIME } from "./protocol.js";
import { unpackThrown } from "./thrown.js";
import type { WorkerSettings } from "./types.js";
import { WORKER_SOURCE } from "./worker.generated.js";

/** The classes that an error keeps on its way from a thread. */
const ERRORS = new Map(
  Object.entries({
    ...{ AggregateError, EvalError, RangeError, ReferenceError, SyntaxError, TypeError, URIError },
    ...{ DispatchError, PermanentError, RetryAfterError },
  }),
);

/** What a thread tells its pool. */
export interface ThreadOwner {
  onLoaded(thread: Thread): void;
  /** The thread is done with this call, and holds its outcome. */
  onAnswer(thread: Thread, call: Call): void;
  /** None of its code can run any more. `unbegun` are the calls that may go to another thread. */
  onExit(thread: Thread, unbegun: Call[], error: unknown): void;
}

/** One worker thread, which runs the calls that it is sent one at a time, and is never restarted. */
export class Thread {
  state: "loading" | "ready" | "ending" = "loading";
  /** The calls that it has not answered, in order. While it loads, the one that waits for it, if any. */
  readonly calls: Call[] = [];
  /** Whether it has ever been sent a call. */
  wasUsed = false;
  readonly exited: Promise<void>;
  private readonly module: string;
  private readonly owner: ThreadOwner;
  private readonly worker: Worker;
  private readonly port: MessagePort;
  private readonly shared = new Int32Array(new SharedArrayBuffer(SHARED_BYTES));
  /** The number of the next request. Like its shared cell, it wraps at 32 bits. */
  private nextTurn = 0;
  private hasLoaded = false;
  private hasAnswered = false;
  /** The error that kept the module from loading. */
  private loadFailure: { error: unknown } | undefined = undefined;
  /** The uncaught error that killed it. */
  private crash: { cause: unknown } | undefined = undefined;

  constructor(module: string, settings: WorkerSettings, owner: ThreadOwner) {
    this.module = module;
    this.owner = owner;
    // Node runs the app's `--import` hooks, such as tsx's, for a URL but not for `eval`.
    this.worker = new Worker(new URL(`data:text/javascript,${encodeURIComponent(WORKER_SOURCE)}`), settings);
    const { port1, port2 } = new MessageChannel();
    this.port = port1;
    this.worker.postMessage({ module, port: port2, shared: this.shared } satisfies Opening, [port2]);
    this.port.on("message", (reply: Reply) => this.receive(reply));
    this.port.on("messageerror", (error) => this.receiveBroken(error));
    this.port.unref();
    this.worker.on("error", (cause) => {
      this.crash = { cause };
      this.state = "ending";
    });
    this.exited = new Promise((resolve) => this.worker.once("exit", (code) => resolve(this.onExit(code))));
  }

  /** The number of the request that it would begin next, which stands still while one call runs. */
  get turn(): number {
    return Atomics.load(this.shared, TURN);
  }

  /** Throws if the inputs cannot be copied. While it loads, it only holds the call, for its owner to send again. */
  send(call: Call): void {
    if (this.hasLoaded) {
      const { values, buffers, transfer } = pack(call.inputs);
      const request: Request = [
        this.nextTurn,
        call.name,
        values,
        buffers,
        call.onProgress !== undefined,
        call.expected < WAKE_TIME,
      ];
      this.port.postMessage(request, transfer);
      this.nextTurn = (this.nextTurn + 1) | 0;
    }
    this.wasUsed = true;
    if (this.calls.push(call) === 1) this.worker.ref();
  }

  /** Removes the calls that have not begun, which now never will here, and returns them. */
  takeBack(): Call[] {
    if (!this.hasLoaded) return this.calls.splice(0);
    const unbegun = (this.nextTurn - Atomics.exchange(this.shared, TURN, this.nextTurn)) | 0;
    return this.calls.splice(this.calls.length - unbegun);
  }

  /** Lets the process exit, until the next `send`. */
  unref(): void {
    this.worker.unref();
  }

  /** Stops the thread, wherever it is in its work. */
  end(): void {
    this.state = "ending";
    void this.worker.terminate();
  }

  private receive(reply: Reply): void {
    if (reply[0] !== "done") unpack(reply[1], reply[2]);
    if (!this.hasLoaded) {
      this.receiveOpening(reply);
      return;
    }
    const [call] = this.calls;
    if (reply[0] === "progress") {
      Atomics.sub(this.shared, UNREAD, 1);
      Atomics.notify(this.shared, UNREAD);
      call.report(reply[1][0], reply[3]);
    } else if (reply[0] === "threw") {
      call.fail(unpackThrown(reply[1][0], ERRORS));
    } else {
      call.add(reply[1]);
      if (reply[0] !== "done") return;
      call.elapsed = reply[2];
      this.calls.shift();
      this.hasAnswered = true;
      this.owner.onAnswer(this, call);
    }
  }

  private receiveOpening(reply: Reply): void {
    if (reply[0] === "threw") {
      this.loadFailure = { error: unpackThrown(reply[1][0], ERRORS) };
      this.end();
    } else if (this.state === "loading") {
      this.hasLoaded = true;
      this.state = "ready";
      this.owner.onLoaded(this);
    }
  }

  /** A value can be too deeply nested for this thread's stack, which is smaller than the sender's. */
  private receiveBroken(error: unknown): void {
    const [call] = this.calls;
    call?.fail(notCopied(`the result of ${describe(call.name)}`, error));
  }

  private onExit(exitCode: number): void {
    this.state = "ending";
    this.receiveLastReplies();
    const { crash, module } = this;
    // Begun or not, a call fails if its input is gone, or if every new thread might die as this one did.
    const mustFail = !this.hasAnswered || transferListOf(this.calls[0]?.inputs[0]) !== undefined;
    const unbegun = mustFail ? this.calls.splice(1) : this.takeBack();
    const call = this.calls.pop();
    const error = this.loadFailure === undefined ? this.exitError(exitCode, call) : this.loadFailure.error;
    if (call !== undefined) {
      call.fail(error);
      this.owner.onAnswer(this, call);
    } else if (crash !== undefined) {
      process.emitWarning(`a thread of ${module} died between tasks: ${inspect(crash.cause)}`);
    }
    this.owner.onExit(this, unbegun, error);
  }

  private exitError(exitCode: number, call: Call | undefined): DispatchError {
    const { crash, hasLoaded, module } = this;
    const activity = !hasLoaded ? `loading ${module}` : call ? `running ${describe(call.name)}` : "idle";
    const why = crash?.cause instanceof Error ? `: ${crash.cause.message}` : "";
    const message = `a thread exited with code ${exitCode} while ${activity}${why}`;
    return Object.assign(new DispatchError("ERR_THREAD_EXIT", message, crash), { exitCode });
  }

  /** The news of an exit can overtake them. */
  private receiveLastReplies(): void {
    for (;;) {
      let next: { message: Reply } | undefined;
      try {
        next = receiveMessageOnPort(this.port);
      } catch (error) {
        this.receiveBroken(error);
        continue;
      }
      if (next === undefined) return;
      this.receive(next.message);
    }
  }
}
