// Reading a parsed WfFormat document, of which nothing is known yet.
import { describe } from "@dispatchq/core";
import { UserError } from "../cli/user-error.js";

export type Item = { id: string } & Record<string, unknown>;

export function field(value: unknown, key: string): unknown {
  return (value as Record<string, unknown> | null | undefined)?.[key];
}

export function at(document: unknown, path: string): unknown {
  return path.split(".").reduce(field, document);
}

/** The members of the list at `path`, each of which must have an id. */
export function items(list: unknown[], path: string): Item[] {
  return list.map((item, index) => {
    const id = field(item, "id");
    if (typeof id === "string") return item as Item;
    throw new UserError(`${path}[${index}].id must be a string; got ${describe(id)}`);
  });
}

/** A task's list of other tasks or of files, which it may leave out. */
export function idsIn(task: Item, key: string): string[] {
  const ids = task[key] ?? [];
  if (Array.isArray(ids)) return ids;
  throw new UserError(`the ${key} of task ${quote(task.id)} must be a list of ids; got ${describe(ids)}`);
}

/** Real ids are long and differ at the end, so the end is what is kept. */
export function quote(id: unknown): string {
  return typeof id === "string" ? JSON.stringify(id.length > 100 ? `…${id.slice(-100)}` : id) : describe(id);
}
