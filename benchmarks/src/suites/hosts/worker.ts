export interface Input {
  value: number;
  /** How long to keep the thread busy. */
  spinMs: number;
}

export default function increment({ value, spinMs }: Input): number {
  if (spinMs > 0) {
    const end = performance.now() + spinMs;
    while (performance.now() < end);
  }
  return value + 1;
}
