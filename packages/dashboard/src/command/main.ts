import {
  Connection,
  flagsHelp,
  one,
  parseFlags,
  runProgram,
  SOURCE_FLAGS,
  toggle,
} from "@dispatchq/postgres/cli/internal";
import { readers, UsageError } from "@dispatchq/postgres/internal";
import { interruption, serve } from "./serve.js";

const USAGE = "dispatchq-dashboard [flags]";
const LAST_PORT = 65_535;
const FLAGS = {
  ...SOURCE_FLAGS,
  port: one("N", readers.whole, "the port on 127.0.0.1; by default, any that is free"),
  "read-only": toggle("refuse every change"),
  help: toggle("print this"),
};

async function main(args: string[]): Promise<void> {
  const { operands, flags } = parseFlags(args, FLAGS);
  const { port = 0, "read-only": readOnly, help, ...source } = flags;
  if (help) return console.log([`Usage: ${USAGE}`, "", ...flagsHelp(FLAGS)].join("\n"));
  if (operands.length > 0) throw new UsageError(`usage: ${USAGE}`);
  if (port > LAST_PORT) throw new UsageError(`--port must be at most ${LAST_PORT}; got ${port}`);

  const connection = new Connection(source);
  try {
    const served = await serve(await connection.queue(), { port, access: readOnly ? "read" : "write" });
    const interrupted = interruption();
    console.log(served.url);
    console.error("Anyone on this machine who has that URL can use the dashboard. Ctrl-C stops it.");
    await interrupted;
    served.close();
  } finally {
    await connection.close();
  }
}

process.exitCode = await runProgram("dispatchq-dashboard", process.argv.slice(2), main);
