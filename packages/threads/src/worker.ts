// The entry point of every thread. Piscina calls these exports by name.
import type { MessagePort, TransferListItem } from "node:worker_threads";
import { describe } from "@dispatchq/core";
import { canCopy, isPlainData, notCopied, snapshot } from "./copying.js";
import type { Call, Opening, Outcome, Reply } from "./protocol.js";
import { packThrown, type Thrown } from "./thrown.js";
import { transferListOf } from "./transfer.js";

type Work = (input: unknown) => unknown;

/** A call hands back its remaining inputs after this many ms, so that other threads can share them. */
const TIME_SLICE = 10;

let port: MessagePort;
let begun: Int32Array;
let moduleUrl: string;
let exported: Record<string, unknown>;

/** Loads the user's module, and returns the error if that fails. */
export async function open(opening: Opening): Promise<Thrown | undefined> {
  port = opening.port;
  begun = opening.begun;
  moduleUrl = opening.module;
  try {
    exported = await import(moduleUrl);
    return undefined;
  } catch (error) {
    return packThrown(error);
  }
}

export default async function call([name, inputs]: Call): Promise<Reply> {
  Atomics.add(begun, 0, 1);
  const began = performance.now();
  const outputs: unknown[] = [];
  let failure: Thrown | undefined;
  try {
    const work = find(name);
    for (const input of inputs) {
      let output = work(input);
      if (typeof (output as PromiseLike<unknown> | undefined)?.then === "function") output = await output;
      const isLast = outputs.length + 1 === inputs.length || performance.now() - began > TIME_SLICE;
      // The batch is copied only at its end, and the function may use the same object for its next result.
      outputs.push(isLast ? output : snapshot(output));
      if (isLast) break;
    }
  } catch (error) {
    failure = packThrown(error);
  }
  // The process may exit as soon as it has the reply, and what was logged must be out by then.
  if (process.stdout.writableLength > 0) await drain(process.stdout);
  if (process.stderr.writableLength > 0) await drain(process.stderr);
  if (failure === undefined && outputs.every(isSimple)) return [performance.now() - began, outputs];
  post(name, outputs, failure);
  return [performance.now() - began];
}

function find(name: string): Work {
  if (typeof exported[name] === "function") return exported[name] as Work;
  // Node cannot list every export of a CommonJS module, but its default export has them all.
  const members: Record<string, unknown> = Object(exported.default);
  if (Object.hasOwn(members, name) && typeof members[name] === "function") return members[name] as Work;
  const names = Object.keys({ ...members, ...exported }).join(", ") || "nothing";
  throw new TypeError(`${moduleUrl} exports no function ${describe(name)}; it exports ${names}`);
}

function post(name: string, outputs: unknown[], failure: Thrown | undefined): void {
  const moved = new Set<TransferListItem>();
  for (const output of outputs) for (const item of transferListOf(output) ?? []) moved.add(item);
  try {
    port.postMessage([outputs, failure] satisfies Outcome, [...moved]);
  } catch (error) {
    const bad = Math.max(
      0,
      outputs.findIndex((output) => !canCopy(output)),
    );
    post(name, outputs.slice(0, bad), packThrown(notCopied(`the result of ${describe(name)}`, error)));
  }
}

function drain(stream: NodeJS.WriteStream): Promise<unknown> {
  return new Promise((resolve) => stream.write("", resolve));
}

function isSimple(output: unknown): boolean {
  return isPlainData(output) && transferListOf(output) === undefined;
}
