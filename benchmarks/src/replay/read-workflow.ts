import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { userPath } from "../cli/flags.js";
import { explainFileError, UserError } from "../cli/user-error.js";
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
    throw new UserError(`${path}: ${explain(error as Error)}`);
  }
}

function explain(error: Error): string {
  return error instanceof SyntaxError
    ? `it is not valid JSON in UTF-8: ${error.message}`
    : explainFileError(error);
}
