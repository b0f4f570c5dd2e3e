import { describe } from "@dispatchq/core";
import { UserError } from "../cli/user-error.js";
import { at, type Item, idsIn, items, quote } from "./document.js";
import { MAX_DATA_BYTES } from "./limits.js";
import type { Data } from "./workflow.js";

const FILES = "workflow.specification.files";

/** Reads the files of a WfFormat document, and which of them its tasks read and write. O(size). */
export function parseData(document: unknown, tasks: Item[]): Data {
  const sizes = readSizes(document);
  const numbers = new Map([...sizes.keys()].map((id, file) => [id, file]));

  function filesOf(task: Item, key: string): number[] {
    return [...new Set(idsIn(task, key))].map((id) => {
      const file = numbers.get(id);
      if (file !== undefined) return file;
      throw new UserError(
        `file ${quote(id)}, in the ${key} of task ${quote(task.id)}, is missing its sizeInBytes in ${FILES}`,
      );
    });
  }

  return {
    names: tasks.map(({ id, name }) => (typeof name === "string" && name !== "" ? name : id)),
    sizes: [...sizes.values()],
    inputs: tasks.map((task) => filesOf(task, "inputFiles")),
    outputs: tasks.map((task) => filesOf(task, "outputFiles")),
  };
}

function readSizes(document: unknown): Map<string, number> {
  const list = at(document, FILES) ?? [];
  if (!Array.isArray(list)) throw new UserError(`${FILES} must be a list; got ${describe(list)}`);
  const sizes = new Map<string, number>();
  for (const file of items(list, FILES)) {
    const size = readSize(file);
    const earlier = sizes.get(file.id) ?? size;
    if (earlier !== size) throw new UserError(`file ${quote(file.id)} has two sizes: ${earlier} and ${size}`);
    sizes.set(file.id, size);
  }
  return sizes;
}

function readSize({ id, sizeInBytes: size }: Item): number {
  if (typeof size === "number" && size >= 0 && size <= MAX_DATA_BYTES) return size;
  if (size === undefined) throw new UserError(`file ${quote(id)} is missing its sizeInBytes in ${FILES}`);
  const fault = typeof size === "number" && size < 0 ? "a negative" : "a bad";
  throw new UserError(
    `file ${quote(id)} has ${fault} size: sizeInBytes must be a number from 0 to ${MAX_DATA_BYTES}; got ${describe(size)}`,
  );
}
