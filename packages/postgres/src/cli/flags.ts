import type { Reader } from "./readers.js";

export interface Flag<Value = unknown> {
  readonly help: string;
  /** What stands for its value in the help. A switch has none. */
  readonly value?: string;
  readonly repeats?: boolean;
  /** Gets the text of each time that it was given. */
  read(texts: string[], name: string): Value;
}

export type Flags = Record<string, Flag>;
export type Values<Given extends Flags> = { [Name in keyof Given]?: ReturnType<Given[Name]["read"]> };

export function toggle(help: string): Flag<true> {
  return { help, read: () => true };
}

export function one<Value>(value: string, reader: Reader<Value>, help: string): Flag<Value> {
  return { help, value, read: ([text], name) => reader(text, name) };
}

export function many<Value>(value: string, reader: Reader<Value>, help: string): Flag<Value[]> {
  return { help, value, repeats: true, read: (texts, name) => texts.map((text) => reader(text, name)) };
}
