interface Host {
  process?: { getBuiltinModule?(name: "node:os"): { availableParallelism(): number } | undefined };
  navigator?: { hardwareConcurrency?: number };
}

export function countCores(): number {
  const host = globalThis as Host;
  const os = host.process?.getBuiltinModule?.("node:os");
  return os?.availableParallelism() ?? host.navigator?.hardwareConcurrency ?? 1;
}

const settled = Promise.resolve();

/** Runs a callback as a microtask. Node's `queueMicrotask` does the same at several times the cost. */
export function soon(callback: () => void): void {
  settled.then(callback);
}
