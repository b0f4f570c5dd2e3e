import { withoutUrls } from "../inspect/words/index.js";
import { UsageError } from "./readers.js";
import { Terminal } from "./terminal.js";

/** Runs a program on its arguments, reports its failure, and returns its exit code. */
export async function runProgram(
  name: string,
  args: string[],
  main: (args: string[]) => Promise<void>,
): Promise<number> {
  try {
    await main(args.map((arg) => (arg === "-h" ? "--help" : arg)));
    return 0;
  } catch (error) {
    // A URL in the wrong place would be quoted in the error.
    new Terminal(false).note(`${name}: ${withoutUrls((error as Error).message)}`);
    return error instanceof UsageError ? 2 : 1;
  }
}
