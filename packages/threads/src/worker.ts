// The entry point of every thread. embed-worker.js bundles it, with what it imports, into a string.
import { once } from "node:events";
import { type MessagePort, parentPort } from "node:worker_threads";
import { BATCH_BYTES, NOT_PLAIN, notCopied, plainCopy, sizeOf } from "./copying.js";
import { load, type Work } from "./load.js";
import { pack, unpack } from "./parcel.js";
import { reporters, transferListOf } from "./per-thread.js";
import { type Opening, type Reply, type Request, TURN, UNREAD, WAKE_TIME } from "./protocol.js";
import { packThrown } from "./thrown.js";

/** A request hands back its remaining inputs after this many ms, so that other threads can share them. */
const TIME_SLICE = 10;
/** `progress` waits while the main thread is this many reports behind. */
const MAX_UNREAD = 1000;

const [{ module, port, shared }] = (await once(parentPort as MessagePort, "message")) as [Opening];
/** The first is the one that is running. */
const requests: Request[] = [];
/** Copies of the running request's latest results, which have not been sent. */
let outputs: unknown[] = [];
let sleepAt: number | undefined;
let find: (name: string) => Work;

try {
  find = await load(module);
} catch (error) {
  sendValue("threw", packThrown(error));
}
send(["done", [], 0]);

port.on("message", (request: Request) => {
  if (requests.push(request) === 1) void serve();
});
port.on("messageerror", (error) => {
  throw notCopied("an input", error);
});
// An input that ends the thread must not take the results of those before it.
process.on("exit", flush);

async function serve(): Promise<void> {
  for (; requests.length > 0; requests.shift()) {
    const [turn, name, values, buffers, wantsProgress, isQuick] = requests[0];
    if (Atomics.compareExchange(shared, TURN, turn, turn + 1) !== turn) continue;
    const began = performance.now();
    let elapsed = 0;
    try {
      const work = find(name);
      const inputs = unpack(values, buffers);
      for (let i = 0, bytes = 0; i < inputs.length && elapsed < TIME_SLICE && bytes < BATCH_BYTES; i++) {
        let output = wantsProgress ? reporting(work, inputs[i], i) : work(inputs[i]);
        if (typeof (output as PromiseLike<unknown> | undefined)?.then === "function") output = await output;
        if (i + 1 < inputs.length) bytes += sizeOf(output);
        keep(name, output);
        elapsed = performance.now() - began;
      }
    } catch (error) {
      flush();
      sendValue("threw", packThrown(error));
      elapsed = performance.now() - began;
    }
    // The process may exit as soon as it has the reply, and what was logged must be out by then.
    if (process.stdout.writableLength > 0) await drain(process.stdout);
    if (process.stderr.writableLength > 0) await drain(process.stderr);
    send(["done", outputs, elapsed]);
    outputs = [];
    if (isQuick) stayAwake();
  }
}

/** After a quick request the next is usually near, and sleeping would cost more than both. Timers and IO run as usual. */
function stayAwake(): void {
  if (sleepAt === undefined) setImmediate(idle);
  sleepAt = performance.now() + WAKE_TIME;
}

function idle(): void {
  if (performance.now() < (sleepAt as number)) setImmediate(idle);
  else sleepAt = undefined;
}

/** Copies a result now, since the function may use the same object for its next. Sending it is one way to. */
function keep(name: string, output: unknown): void {
  const copy = transferListOf(output) === undefined ? plainCopy(output) : NOT_PLAIN;
  if (copy !== NOT_PLAIN) {
    outputs.push(copy);
    return;
  }
  flush();
  try {
    sendValue("outputs", output);
  } catch (error) {
    throw notCopied(`the result of ${JSON.stringify(name)}`, error);
  }
}

function flush(): void {
  if (outputs.length > 0) send(["outputs", outputs, []]);
  outputs = [];
}

/** Calls the function, and sends on what it reports until it has ended. */
async function reporting(work: Work, input: unknown, index: number): Promise<unknown> {
  let isRunning = true;
  const report = (value: unknown): void => {
    if (!isRunning) return;
    Atomics.wait(shared, UNREAD, MAX_UNREAD);
    try {
      sendValue("progress", value, index);
    } catch (error) {
      throw notCopied("a progress value", error);
    }
    Atomics.add(shared, UNREAD, 1);
  };
  try {
    return await reporters.run(report, async () => work(input));
  } finally {
    isRunning = false;
  }
}

function send(reply: Reply): void {
  port.postMessage(reply);
}

/** For what is not a plain copy, and so may hold buffers. */
function sendValue(kind: "progress" | "outputs" | "threw", value: unknown, inputIndex?: number): void {
  const { values, buffers, transfer } = pack([value]);
  port.postMessage([kind, values, buffers, inputIndex], transfer);
}

function drain(stream: NodeJS.WriteStream): Promise<unknown> {
  return new Promise((resolve) => stream.write("", resolve));
}
