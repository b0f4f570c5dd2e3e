import { runCommand } from "./cli/user-error.js";
import { bench } from "./harness/command.js";
import { findSuites } from "./harness/load.js";

await runCommand("bench", () => bench(process.argv.slice(2), findSuites()));
