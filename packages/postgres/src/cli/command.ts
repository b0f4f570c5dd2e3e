import { parseArgs } from "node:util";
import type { Connection } from "./connection.js";
import { type Flags, one, toggle, type Values } from "./flags.js";
import { text, UsageError } from "./readers.js";
import type { Report, Terminal } from "./terminal.js";

/** The flags that choose a queue. */
export const SOURCE_FLAGS = {
  url: one("URL", text, "the server; by default, DATABASE_URL"),
  directory: one("PATH", text, "an embedded database, in place of a server"),
  schema: one("NAME", text, "the queue's schema; by default, dispatchq"),
};

export const COMMON_FLAGS = {
  ...SOURCE_FLAGS,
  json: toggle("print JSON"),
  help: toggle("print a command's flags"),
};

export interface Invocation<Own extends Flags = Flags> {
  readonly operands: string[];
  readonly flags: Values<Own>;
  readonly connection: Connection;
  readonly terminal: Terminal;
}

export interface Command<Own extends Flags = Flags> {
  readonly summary: string;
  /** As the help shows them: `[X]` may be left out, and `X...` repeated. */
  readonly operands?: string[];
  readonly flags?: Own;
  run(invocation: Invocation<Own>): Promise<Report>;
}

/** Infers the types of a command's flags. */
export function command<Own extends Flags>(definition: Command<Own>): Command {
  return definition as Command;
}

/** Reads a command line with these flags and the common ones. */
export function parse(
  args: string[],
  own: Flags = {},
): { operands: string[]; flags: Values<typeof COMMON_FLAGS> } {
  return parseFlags(args, { ...own, ...COMMON_FLAGS });
}

/** Reads a command line with only these flags. */
export function parseFlags<Known extends Flags>(
  args: string[],
  known: Known,
): { operands: string[]; flags: Values<Known> } {
  const flags: Record<string, unknown> = {};
  try {
    const { values, positionals } = parseArgs({ args, options: optionsFor(known), allowPositionals: true });
    for (const [name, texts] of Object.entries(values as Record<string, string[]>)) {
      // To take the last of two would change other jobs than were meant.
      if (texts.length > 1 && known[name].value && !known[name].repeats)
        throw new Error(`--${name} may be given only once`);
      flags[name] = known[name].read(texts, `--${name}`);
    }
    return { operands: positionals, flags: flags as Values<Known> };
  } catch (error) {
    throw new UsageError(
      (error as Error).message.replace(/\. To specify a pos.*/s, "").replaceAll("\n", " "),
    );
  }
}

/** The first operand, which may come after common flags. */
export function commandName(args: string[]): string | undefined {
  return parseArgs({ args, options: optionsFor(COMMON_FLAGS), strict: false }).positionals[0];
}

export function checkOperands(name: string, { operands: expected = [] }: Command, given: string[]): void {
  const fewest = expected.filter((operand) => !operand.startsWith("[")).length;
  const most = expected.at(-1)?.includes("...") ? Infinity : expected.length;
  if (given.length < fewest || given.length > most)
    throw new UsageError(`usage: dispatchq ${[name, ...expected].join(" ")} [flags]`);
}

function optionsFor(flags: Flags): Record<string, { type: "string" | "boolean"; multiple: true }> {
  return Object.fromEntries(
    Object.entries(flags).map(([name, { value }]) => [
      name,
      { type: value ? "string" : "boolean", multiple: true },
    ]),
  );
}
