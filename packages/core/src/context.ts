/** Stands in for `AsyncResource` in runtimes that have no such thing. */
class Context {
  // biome-ignore lint/complexity/noUselessConstructor: it has the signature of AsyncResource's
  constructor(_type: string) {}

  runInAsyncScope<This, Arguments extends unknown[], Result>(
    fn: (this: This, ...args: Arguments) => Result,
    self: This,
    ...args: Arguments
  ): Result {
    return fn.apply(self, args);
  }
}

/** The part of `AsyncLocalStorage` that is used here. */
export interface AsyncStorage<Value> {
  getStore(): Value | undefined;
  enterWith(value: Value): void;
  run<Result>(value: Value, fn: () => Result): Result;
}

interface Builtins {
  "node:async_hooks": {
    AsyncResource: typeof Context;
    AsyncLocalStorage: new <Value>() => AsyncStorage<Value>;
  };
  "node:os": { availableParallelism(): number };
  "node:timers/promises": { scheduler: { yield(): Promise<void> } };
  "node:process": {
    nextTick(callback: () => void): void;
    on(event: "beforeExit", listener: () => void): void;
    emitWarning(message: string, options: { code: string }): void;
  };
}

interface Host {
  process?: { getBuiltinModule?(name: string): unknown };
}

/**
 * One of Node's modules, or `undefined` in a browser. Node, Bun and Deno hand them over without an import, so no
 * bundler has anything to resolve.
 */
export function builtin<Name extends keyof Builtins>(name: Name): Builtins[Name] | undefined {
  return (globalThis as Host).process?.getBuiltinModule?.(name) as Builtins[Name] | undefined;
}

/** The `AsyncLocalStorage` values of the code that made it, for a callback that other code will call. */
export const AsyncContext = builtin("node:async_hooks")?.AsyncResource ?? Context;
export type AsyncContext = Context;
