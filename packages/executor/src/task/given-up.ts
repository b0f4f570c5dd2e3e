const MAX_CAUSES = 8;
/** Thrown values that are not objects cannot be held weakly, so only so many are remembered. */
const MAX_VALUES = 1000;

function isObject(value: unknown): value is object {
  return Object(value) === value;
}

/** Whether an error, or one of its causes, passes a test. */
export function stemsFrom(error: unknown, test: (error: unknown) => boolean): boolean {
  for (let depth = 0, cause = error; depth < MAX_CAUSES; depth++) {
    if (test(cause)) return true;
    if (!isObject(cause) || !("cause" in cause)) break;
    cause = cause.cause;
  }
  return false;
}

/** The errors on which an attempt's descendants were retried, and gave up. */
export class GivenUp {
  private readonly objects = new WeakSet<object>();
  private readonly values = new Set<unknown>();

  add(error: unknown): void {
    if (isObject(error)) this.objects.add(error);
    else if (this.values.size < MAX_VALUES) this.values.add(error);
  }

  explains(error: unknown): boolean {
    return stemsFrom(error, (cause) => (isObject(cause) ? this.objects.has(cause) : this.values.has(cause)));
  }
}
