import { type Command, checkOperands, commandName, parse } from "./command.js";
import { add } from "./commands/add.js";
import { cancel } from "./commands/cancel.js";
import { limits } from "./commands/limits.js";
import { list } from "./commands/list.js";
import { migrate } from "./commands/migrate.js";
import { pause, resume } from "./commands/pause.js";
import { retry } from "./commands/retry.js";
import { schedules } from "./commands/schedules.js";
import { show } from "./commands/show.js";
import { status } from "./commands/status.js";
import { throughput } from "./commands/throughput.js";
import { update } from "./commands/update.js";
import { workers } from "./commands/workers.js";
import { Connection } from "./connection.js";
import { UsageError } from "./flags.js";
import { commandHelp, overallHelp } from "./help.js";
import { Terminal } from "./terminal.js";

const COMMANDS = new Map<string, Command>(
  Object.entries({
    status,
    list,
    show,
    add,
    update,
    retry,
    cancel,
    pause,
    resume,
    limits,
    workers,
    throughput,
    schedules,
    migrate,
  }),
);
/** A URL in the wrong place would be quoted in the error. */
const CREDENTIALS = /(postgres(?:ql)?:\/\/)[^\s"']*/g;

/** Runs one command line, and returns its exit code. */
export async function run(args: string[]): Promise<number> {
  try {
    await dispatch(args.map((arg) => (arg === "-h" ? "--help" : arg)));
    return 0;
  } catch (error) {
    new Terminal(false).note(`dispatchq: ${(error as Error).message.replace(CREDENTIALS, "$1")}`);
    return error instanceof UsageError ? 2 : 1;
  }
}

async function dispatch(args: string[]): Promise<void> {
  const name = commandName(args);
  if (name === undefined || name === "help") {
    const [, topic] = parse(args).operands;
    return printHelp(topic === undefined ? overallHelp(COMMANDS) : commandHelp(topic, commandNamed(topic)));
  }
  const command = commandNamed(name);
  const {
    operands: [, ...operands],
    flags: { url, directory, schema, json = false, help, ...flags },
  } = parse(args, command.flags);
  if (help) return printHelp(commandHelp(name, command));
  checkOperands(name, command, operands);

  const terminal = new Terminal(json);
  const connection = new Connection({ url, directory, schema });
  try {
    terminal.print(await command.run({ operands, flags, connection, terminal }));
  } finally {
    await connection.close();
  }
}

function commandNamed(name: string): Command {
  const command = COMMANDS.get(name);
  if (command !== undefined) return command;
  throw new UsageError(`there is no command "${name}"; choose from ${[...COMMANDS.keys()].join(", ")}`);
}

function printHelp(lines: string[]): void {
  new Terminal(false).print({ json: null, lines });
}
