import type { Validators } from "../jobs/validators.js";

/** With `batch`, `handle` takes arrays of payloads and of jobs. */
export interface Handler {
  readonly batch?: number;
  handle(payload: unknown, job: unknown): unknown;
}

/** A handler that gets its validator's output. In a batch, a payload that does not fit fails alone. */
export function validated(name: string, handler: Handler, validators: Validators): Handler {
  if (!validators.has(name)) return handler;
  const { batch, handle } = handler;
  if (batch === undefined)
    return { handle: async (payload, job) => handle(await validators.parse(name, payload), job) };

  async function handleFitting(payloads: unknown[], jobs: unknown[]): Promise<unknown> {
    const parsed = await Promise.allSettled(payloads.map((payload) => validators.parse(name, payload)));
    const values = parsed.flatMap((each) => (each.status === "fulfilled" ? [each.value] : []));
    if (values.length === payloads.length) return handle(values, jobs);

    const fitting = jobs.filter((_, index) => parsed[index].status === "fulfilled");
    const results =
      (values.length === 0 ? undefined : await handle(values, fitting)) ?? values.map(() => undefined);
    // Anything but an array fails them all, as a wrong number of results must.
    if (!Array.isArray(results) || results.length !== values.length) return null;
    let next = 0;
    return parsed.map((each) => (each.status === "fulfilled" ? results[next++] : asError(each.reason)));
  }
  return { batch, handle: handleFitting };
}

function asError(thrown: unknown): Error {
  return thrown instanceof Error ? thrown : new Error(String(thrown));
}
