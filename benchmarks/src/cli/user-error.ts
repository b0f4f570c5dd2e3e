import { getSystemErrorMap } from "node:util";

/** A fault in the user's flags or files, which one line explains. */
export class UserError extends Error {}

/** Why a user's file could not be used. An error that is no fault of the file's is thrown again. */
export function explainFileError(error: NodeJS.ErrnoException): string {
  if (error instanceof UserError) return error.message;
  if (error.errno === undefined) throw error;
  return `it cannot be read: ${getSystemErrorMap().get(error.errno)?.[1]}`;
}

/** Runs a command. A {@link UserError} ends it with one line on stderr and exit code 2. */
export async function runCommand(name: string, command: () => unknown): Promise<void> {
  try {
    await command();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    // Messages quote the user's text, which may hold line breaks or terminal codes.
    console.error(`${name}: ${error.message.replace(/[\s\p{Cc}]+/gu, " ")}`);
    process.exitCode = 2;
  }
}
