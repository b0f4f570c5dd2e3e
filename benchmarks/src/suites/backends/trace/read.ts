import { readFileSync, statSync } from "node:fs";
import { describe } from "@dispatchq/core";
import { formatNumber } from "../../../cli/format.js";
import { explainFileError, UserError } from "../../../cli/user-error.js";

const MAX_BYTES = 64 * 2 ** 20;
const MAX_QUEUES = 100_000;

export const PUSH = 0;
export const SHIFT = 1;
export const PEEK = 2;
export const REMOVE = 3;

/** A user's operations, laid out flat. Tasks are numbered from 0 in order of their pushes, and queues by first use. */
export interface Trace {
  /** For each operation, one of the four kinds. */
  kinds: Uint8Array;
  /** For each operation, the task that it pushes or removes, or else the queue that it reads. */
  operands: Int32Array;
  /** For each task. */
  compositions: Float64Array;
  queueOf: Int32Array;
  queues: number;
}

/** Any fault in the file is a {@link UserError}, which names the line. */
export function readTrace(path: string): Trace {
  try {
    const stats = statSync(path);
    // Each subject's process reads it again, which a pipe would not allow.
    if (!stats.isFile()) throw new UserError("it is not a file");
    if (stats.size > MAX_BYTES) {
      throw new UserError(`it is over the limit of ${MAX_BYTES / 2 ** 20} MiB; keep its first lines`);
    }
    return parseTrace(new TextDecoder().decode(readFileSync(path)));
  } catch (error) {
    throw new UserError(`--trace ${path}: ${explainFileError(error as Error)}`);
  }
}

export function parseTrace(text: string): Trace {
  const builder = new TraceBuilder();
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const words = line.replace(/#.*/s, "").trim();
    try {
      if (words !== "") builder.add(words);
    } catch (error) {
      throw new UserError(`line ${index + 1}: ${(error as Error).message}; got ${describe(words)}`);
    }
  }
  return builder.trace();
}

class TraceBuilder {
  private readonly kinds: number[] = [];
  private readonly operands: number[] = [];
  private readonly compositions: number[] = [];
  private readonly queueOf: number[] = [];
  /** Maps the file's name for each queue to its number here. A trace starts on the one named 1. */
  private readonly queues = new Map([[1, 0]]);
  private queue = 0;

  add(line: string): void {
    const [verb, ...rest] = line.split(/\s+/);
    if (verb === "push") this.push(integer(verb, rest));
    else if (verb === "remove") this.remove(integer(verb, rest));
    else if (verb === "queue") this.turnTo(integer(verb, rest));
    else if (verb === "shift" && rest.length === 0) this.record(SHIFT, this.queue);
    else if (verb === "peek" && rest.length === 0) this.record(PEEK, this.queue);
    else throw new UserError('expected "push N", "shift", "peek", "remove N" or "queue N", in UTF-8');
  }

  trace(): Trace {
    if (this.compositions.length === 0) throw new UserError("it has no push");
    return {
      kinds: Uint8Array.from(this.kinds),
      operands: Int32Array.from(this.operands),
      compositions: Float64Array.from(this.compositions),
      queueOf: Int32Array.from(this.queueOf),
      queues: this.queues.size,
    };
  }

  private push(composition: number): void {
    this.record(PUSH, this.compositions.length);
    this.compositions.push(composition);
    this.queueOf.push(this.queue);
  }

  private remove(push: number): void {
    const pushes = this.compositions.length;
    if (pushes === 0) throw new UserError("remove comes before any push");
    if (push < 1 || push > pushes) {
      throw new UserError(`remove takes the number of an earlier push, from 1 to ${formatNumber(pushes)}`);
    }
    this.record(REMOVE, push - 1);
  }

  private turnTo(name: number): void {
    this.queue = this.queues.get(name) ?? this.queues.size;
    this.queues.set(name, this.queue);
    if (this.queues.size > MAX_QUEUES) throw new UserError(`the limit is ${formatNumber(MAX_QUEUES)} queues`);
  }

  private record(kind: number, operand: number): void {
    this.kinds.push(kind);
    this.operands.push(operand);
  }
}

function integer(verb: string, words: string[]): number {
  const value = Number(words[0]);
  if (words.length === 1 && /^-?\d+$/.test(words[0]) && Number.isSafeInteger(value)) return value;
  throw new UserError(`${verb} takes one safe integer`);
}
