import { COMMON_FLAGS, type Command } from "./command.js";
import type { Flags } from "./flags.js";

export function overallHelp(commands: ReadonlyMap<string, Command>): string[] {
  return [
    "Usage: dispatchq COMMAND [flags]",
    "",
    ...listed([...commands].map(([name, command]) => [synopsis(name, command), command.summary])),
    "",
    ...flagsHelp(COMMON_FLAGS),
  ];
}

export function commandHelp(name: string, command: Command): string[] {
  return [
    `dispatchq ${synopsis(name, command)}: ${command.summary}`,
    "",
    ...flagsHelp({ ...command.flags, ...COMMON_FLAGS }),
  ];
}

function synopsis(name: string, { operands = [] }: Command): string {
  return [name, ...operands].join(" ");
}

export function flagsHelp(flags: Flags): string[] {
  const rows = Object.entries(flags).map(([name, { value = "", repeats, help }]) => [
    `--${name} ${value}`,
    repeats ? `${help}; may be repeated` : help,
  ]);
  return listed(rows);
}

function listed(rows: string[][]): string[] {
  const width = Math.max(...rows.map(([term]) => term.length));
  return rows.map(([term, meaning]) => `  ${term.padEnd(width)}  ${meaning}`);
}
