import { describe, type Rate } from "@dispatchq/core";
import { UNITS } from "../inspect/words/index.js";

/** A fault in what was typed. It ends the command with exit code 2. */
export class UsageError extends Error {}

/** Turns typed text into its value. `name` is for the error. */
export type Reader<Value> = (text: string, name: string) => Value;

function refuse(name: string, accepts: string, text: string): never {
  throw new UsageError(`${name} must be ${accepts}; got ${describe(text)}`);
}

export const text: Reader<string> = (text) => text;

/** `Number` alone would read "" as 0 and "0x10" as 16. */
export const number: Reader<number> = (text, name) =>
  /^-?\d+(\.\d+)?$/.test(text) ? Number(text) : refuse(name, "a number", text);

export const whole: Reader<number> = (text, name) =>
  /^\d+$/.test(text) && Number.isSafeInteger(Number(text))
    ? Number(text)
    : refuse(name, "a whole number", text);

/** In ms, as is a bare number. */
export const span: Reader<number> = (text, name) => {
  const [, amount, unit = "ms"] =
    /^(\d+(?:\.\d+)?)(ms|[smhd])?$/.exec(text) ??
    refuse(name, "a time such as 500ms, 30s, 10m, 2h or 7d", text);
  return Number(amount) * UNITS[unit as keyof typeof UNITS];
};

/** With its offset, as the machine's time zone may not be the user's. */
export const date: Reader<Date> = (text, name) => {
  const day = /^(\d{4}-\d\d-\d\d)T[\d:.]+(?:Z|[+-]\d\d:\d\d)$/.exec(text)?.[1] ?? "";
  // `Date` alone would read 30 February as a day in March.
  const real = new Date(day).toJSON()?.startsWith(day) && !Number.isNaN(Date.parse(text));
  return real ? new Date(text) : refuse(name, "a date such as 2030-01-31T09:00Z", text);
};

export function choice<Choice extends string>(choices: readonly Choice[]): Reader<Choice> {
  return (text, name) =>
    choices.find((choice) => choice === text) ?? refuse(name, `one of ${choices.join(", ")}`, text);
}

export const concurrency: Reader<number> = (text, name) => (text === "none" ? Infinity : whole(text, name));

export const rate: Reader<Rate | null> = (text, name) => {
  if (text === "none") return null;
  const [, limit, interval] = /^(\d+)\/(.+)$/.exec(text) ?? refuse(name, "such as 100/1s, or none", text);
  return { limit: whole(limit, name), interval: span(interval, name) };
};
