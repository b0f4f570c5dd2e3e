export type PromiseClass = new <T>(
  start: (resolve: (value: T | PromiseLike<T>) => void, reject: (error: unknown) => void) => void,
) => Promise<T>;

/** A promise together with the means to settle it. */
export class Deferred<T> {
  resolve!: (value: T | PromiseLike<T>) => void;
  reject!: (error: unknown) => void;
  readonly promise: Promise<T>;

  constructor(Kind: PromiseClass = Promise) {
    this.promise = new Kind<T>((resolve, reject) => {
      this.resolve = resolve;
      this.reject = reject;
    });
  }
}

export function ignore(): void {}
