import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { getSystemErrorMap } from "node:util";
import { userPath } from "../cli/flags.js";
import { UserError } from "../cli/user-error.js";
import { MAX_FILE_BYTES } from "./limits.js";
import { parseWorkflow } from "./wfformat.js";
import type { Workflow } from "./workflow.js";

export const SAMPLE = fileURLToPath(new URL("../../samples/video-upload.json", import.meta.url));

/** Reads a WfFormat file. Any fault in it is a {@link UserError} that starts with the path as it was given. */
export async function readWorkflow(path: string, { withData = false } = {}): Promise<Workflow> {
  try {
    // A stream also reads pipes, and stops one byte past the limit.
    const bytes = await buffer(createReadStream(userPath(path), { end: MAX_FILE_BYTES }));
    if (bytes.length > MAX_FILE_BYTES)
      throw new UserError(`it is over the limit of ${MAX_FILE_BYTES / 2 ** 20} MiB`);
    return parseWorkflow(JSON.parse(new TextDecoder().decode(bytes)), { withData });
  } catch (error) {
    throw new UserError(`${path}: ${explain(error as NodeJS.ErrnoException)}`);
  }
}

function explain(error: NodeJS.ErrnoException): string {
  if (error instanceof UserError) return error.message;
  if (error instanceof SyntaxError) return `it is not valid JSON in UTF-8: ${error.message}`;
  if (error.errno === undefined) throw error;
  return `it cannot be read: ${getSystemErrorMap().get(error.errno)?.[1]}`;
}
