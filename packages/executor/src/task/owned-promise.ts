import { nextTurn } from "@dispatchq/core";

/** The promise of a task that has an owner: a `compose` body or a parent. It knows whether anyone has asked for it. */
export class OwnedPromise<T> extends Promise<T> {
  isObserved = false;
  failure: HeldFailure | undefined = undefined;
}

// `await` never calls `then` on a real promise, but like `then` it reads `constructor`.
// Answering `Promise` keeps an `await` to one microtask, and derived promises plain.
Object.defineProperty(OwnedPromise.prototype, "constructor", {
  get(this: OwnedPromise<unknown>): PromiseConstructor {
    this.isObserved = true;
    this.failure?.forget();
    return Promise;
  },
});

/** A promise that is collected can no longer be awaited, so an owner that never ends hides nothing. */
const abandoned = new FinalizationRegistry<HeldFailure>((failure) => failure.report());

/** Until its `stack` is read, an error keeps the objects on its stack alive, and through them the task's promise. */
function releaseFrames(error: unknown): void {
  if (error instanceof Error) void error.stack;
}

/** A rejection that is kept from being unhandled for now, as its owner may be yet to await it. O(1). */
export class HeldFailure {
  private readonly error: unknown;
  /** Its owner's. It stays there until it is forgotten or reported. */
  private readonly held: Set<HeldFailure>;

  constructor(promise: OwnedPromise<unknown>, error: unknown, held: Set<HeldFailure>) {
    this.error = error;
    this.held = held.add(this);
    promise.catch(releaseFrames);
    promise.failure = this;
    abandoned.register(promise, this, this);
  }

  forget(): void {
    this.held.delete(this);
    abandoned.unregister(this);
  }

  /** Makes it an unhandled rejection after all, unless it is awaited within this turn of the event loop. */
  report(): void {
    nextTurn(() => {
      if (this.held.has(this)) Promise.reject(this.error);
      this.forget();
    });
  }
}
