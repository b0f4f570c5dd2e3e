import { resolve } from "node:path";
import { type ParseArgsConfig, parseArgs } from "node:util";
import { describe } from "@dispatchq/core";
import { UserError } from "./user-error.js";

type Options = NonNullable<ParseArgsConfig["options"]>;
type Parsed<T extends Options> = ReturnType<typeof parseArgs<{ options: T; allowPositionals: true }>>;

export function parseFlags<const T extends Options>(args: string[], options: T): Parsed<T> {
  // `--every -1` is a value out of range, which parseArgs would report as a missing one.
  const joined = args.flatMap((arg, index) => {
    if (/^-[\d.]/.test(args[index + 1] ?? "") && /^--\w+$/.test(arg)) return `${arg}=${args[index + 1]}`;
    return /^-[\d.]/.test(arg) && /^--\w+$/.test(args[index - 1] ?? "") ? [] : arg;
  });
  try {
    return parseArgs({ args: joined, options, allowPositionals: true });
  } catch (error) {
    const [cause] = (error as Error).message.split(/\.\s/);
    throw new UserError(`${cause}; see --help`);
  }
}

export function integerFlag(flag: string, text: string, max: number): number {
  const value = decimal(text);
  if (Number.isInteger(value) && value >= 1 && value <= max) return value;
  throw new UserError(`${flag} must be a whole number from 1 to ${max}; got ${describe(text)}`);
}

export function secondsFlag(flag: string, text: string, max: number): number {
  const value = decimal(text);
  if (value <= max) return value;
  throw new UserError(`${flag} must be a number of seconds from 0 to ${max}; got ${describe(text)}`);
}

/** `Number` alone would read "" as 0 and "0x10" as 16. */
function decimal(text: string): number {
  return /^(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text) ? Number(text) : Number.NaN;
}

/** npm runs scripts from the package's root, and leaves the folder where the user typed in `INIT_CWD`. */
export function userPath(path: string): string {
  return resolve(process.env.INIT_CWD ?? "", path);
}
