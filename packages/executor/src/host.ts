/** The `AsyncLocalStorage` values of the code that made it. This one is for runtimes that have no such thing. */
class Context {
  // biome-ignore lint/complexity/noUselessConstructor: it has the signature of AsyncResource's
  constructor(_type: string) {}

  runInAsyncScope<This, Argument, Result>(
    fn: (this: This, argument: Argument) => Result,
    self: This,
    argument: Argument,
  ): Result {
    return fn.call(self, argument);
  }
}

interface Builtins {
  "node:async_hooks": { AsyncResource: typeof Context };
  "node:os": { availableParallelism(): number };
}

interface Host {
  process?: { getBuiltinModule?<Name extends keyof Builtins>(name: Name): Builtins[Name] | undefined };
  navigator?: { hardwareConcurrency?: number };
}

// Node, Bun and Deno hand over their modules without an import, so no bundler has anything to resolve.
const host = globalThis as Host;

export const AsyncContext = host.process?.getBuiltinModule?.("node:async_hooks")?.AsyncResource ?? Context;
export type AsyncContext = Context;

export function countCores(): number {
  const os = host.process?.getBuiltinModule?.("node:os");
  return os?.availableParallelism() ?? host.navigator?.hardwareConcurrency ?? 1;
}

const settled = Promise.resolve();

/** Runs a callback as a microtask. Node's `queueMicrotask` does the same at several times the cost. */
export function soon(callback: () => void): void {
  settled.then(callback);
}
