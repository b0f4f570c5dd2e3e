import type { Rate } from "@dispatchq/core";

/** The ms in each unit of time. */
export const UNITS = { d: 86_400_000, h: 3_600_000, m: 60_000, s: 1000, ms: 1 };

/** `5,000`. */
export function count(value: number): string {
  return value.toLocaleString("en-US");
}

/** `5,000`, or for an estimate its first two digits: `~5,100`. */
export function roughly(value: number, estimated = false): string {
  return estimated ? `~${count(Number(value.toPrecision(2)))}` : count(value);
}

/** `1 job`, `5,000 failed jobs`. */
export function jobs(value: number, kind = ""): string {
  return `${count(value)} ${kind && `${kind} `}job${value === 1 ? "" : "s"}`;
}

/** In its two largest units: `3h 20m`, `45s`, `120ms`. */
export function duration(ms: number): string {
  if (ms < UNITS.s) return `${Math.max(0, Math.round(ms))}ms`;
  const units = Object.entries(UNITS);
  const at = units.findIndex(([, size]) => ms >= size);
  const [[large, largeSize], [small, smallSize]] = units.slice(at);
  const rest = large === "s" ? 0 : Math.floor((ms % largeSize) / smallSize);
  return `${count(Math.floor(ms / largeSize))}${large}${rest > 0 ? ` ${rest}${small}` : ""}`;
}

/** To the second, in UTC. */
export function time(date: Date): string {
  return date.toISOString().replace(/\.\d+/, "");
}

/** `100/1s`. */
export function rate({ limit, interval }: Rate): string {
  return `${count(limit)}/${duration(interval)}`;
}
