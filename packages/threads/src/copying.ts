export function canCopy(value: unknown): boolean {
  try {
    structuredClone(value);
    return true;
  } catch {
    return false;
  }
}

/** The error for a value that `postMessage` refused. */
export function notCopied(what: string, error: unknown): TypeError {
  return new TypeError(`${what} cannot be sent between threads: ${(error as Error)?.message}`);
}
