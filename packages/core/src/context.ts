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

interface Host {
  process?: { getBuiltinModule?(name: "node:async_hooks"): { AsyncResource: typeof Context } | undefined };
}

// Node, Bun and Deno hand over their modules without an import, so no bundler has anything to resolve.
const hooks = (globalThis as Host).process?.getBuiltinModule?.("node:async_hooks");

/** The `AsyncLocalStorage` values of the code that made it, for a callback that other code will call. */
export const AsyncContext = hooks?.AsyncResource ?? Context;
export type AsyncContext = Context;
