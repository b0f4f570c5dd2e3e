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
import { commandHelp, overallHelp } from "./help.js";
import { runProgram } from "./program.js";
import { UsageError } from "./readers.js";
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

/** Runs one command line, and returns its exit code. */
export function run(args: string[]): Promise<number> {
  return runProgram("dispatchq", args, dispatch);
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
