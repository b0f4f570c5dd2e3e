const MAX_TICKS = 8;

/** Round times from zero to `duration`: steps of 1, 2 or 5 times a power of ten. */
export function ticks(duration: number): number[] {
  const power = 10 ** Math.floor(Math.log10(duration / MAX_TICKS));
  const step = power * ([1, 2, 5].find((factor) => factor * power * MAX_TICKS >= duration) ?? 10);
  return Array.from({ length: Math.floor(duration / step) + 1 }, (_, i) => i * step);
}

/** A time in ms, to four digits, in the unit that suits `scale`. */
export function formatTime(ms: number, scale = ms): string {
  const [value, unit] = scale >= 1000 ? [ms / 1000, "s"] : [ms, "ms"];
  return `${Number(value.toPrecision(4))} ${unit}`;
}
