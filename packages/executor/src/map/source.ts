import { checkInputs } from "@dispatchq/core";
import type { Inputs } from "../api/tasks.js";
import { ignore } from "../task/deferred.js";

export interface Reader<Input> {
  onInput(input: Input): void;
  /** The inputs threw, or `onInput` did. */
  onError(error: unknown): void;
  /** An async read has ended, in whichever way. */
  onArrival(): void;
}

/** The inputs of a `map`, sync or async, read one at a time. A sync one is read without a promise. */
export class Source<Input> {
  /** Whether the inputs have ended, thrown or been closed. */
  ended = false;
  /** Whether a read is under way. */
  isReading = false;
  private readonly inputs: Inputs<Input>;
  private readonly isAsync: boolean;
  private readonly reader: Reader<Input>;
  private iterator: Iterator<Input> | AsyncIterator<Input> | undefined = undefined;

  constructor(inputs: Inputs<Input>, reader: Reader<Input>) {
    checkInputs(inputs);
    this.isAsync = typeof (inputs as Partial<AsyncIterable<Input>>)[Symbol.asyncIterator] === "function";
    this.inputs = inputs;
    this.reader = reader;
  }

  read(): void {
    this.isReading = true;
    let step: IteratorResult<Input> | Promise<IteratorResult<Input>>;
    try {
      this.iterator ??= this.open();
      step = this.iterator.next();
    } catch (error) {
      this.fail(error);
      return;
    }
    if (this.isAsync) Promise.resolve(step).then(this.arrive, this.arriveBroken);
    else this.receive(step as IteratorResult<Input>);
  }

  /** Lets the inputs clean up. Behind a read that is under way that could take for ever, so it is not awaited. */
  async close(): Promise<void> {
    if (this.ended) return;
    this.ended = true;
    // A generator that ends its own map is still running, and cannot be closed until it has yielded.
    if (this.isReading && !this.isAsync) await undefined;
    const closing = this.iterator?.return?.();
    if (this.isReading) Promise.resolve(closing).catch(ignore);
    else await closing;
  }

  private open(): Iterator<Input> | AsyncIterator<Input> {
    return this.isAsync
      ? (this.inputs as AsyncIterable<Input>)[Symbol.asyncIterator]()
      : (this.inputs as Iterable<Input>)[Symbol.iterator]();
  }

  private receive(step: IteratorResult<Input>): void {
    this.isReading = false;
    if (this.ended) return;
    try {
      if (step.done) this.ended = true;
      else this.reader.onInput(step.value);
    } catch (error) {
      this.reader.onError(error);
    }
  }

  private fail(error: unknown): void {
    this.isReading = false;
    if (this.ended) return;
    this.ended = true;
    this.reader.onError(error);
  }

  private readonly arrive = (step: IteratorResult<Input>): void => {
    this.receive(step);
    this.reader.onArrival();
  };

  private readonly arriveBroken = (error: unknown): void => {
    this.fail(error);
    this.reader.onArrival();
  };
}
