/** The `AsyncLocalStorage` values of the code that made it. */
export interface AsyncContext {
  runInAsyncScope<This, Arguments extends unknown[], Result>(
    fn: (this: This, ...args: Arguments) => Result,
    self: This,
    ...args: Arguments
  ): Result;
}

interface Host {
  process?: {
    getBuiltinModule?(
      name: "node:async_hooks",
    ): { AsyncResource: new (type: string) => AsyncContext } | undefined;
  };
}

// Node, Bun and Deno hand over their modules without an import, so no bundler has anything to resolve.
const AsyncResource = (globalThis as Host).process?.getBuiltinModule?.("node:async_hooks")?.AsyncResource;

/** Stands in where the runtime has no such thing. */
const NO_CONTEXT: AsyncContext = { runInAsyncScope: (fn, self, ...args) => fn.apply(self, args) };

/** The current context, for a callback that will be called from someone else's. */
export function captureContext(): AsyncContext {
  return AsyncResource === undefined ? NO_CONTEXT : new AsyncResource("dispatchq");
}
