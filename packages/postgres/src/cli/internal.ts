// How the command reads its flags and finds its queue, for `dispatchq-dashboard` alone. It may change in any release.
export { parseFlags, SOURCE_FLAGS } from "./command.js";
export { Connection } from "./connection.js";
export { one, toggle } from "./flags.js";
export { flagsHelp } from "./help.js";
export { runProgram } from "./program.js";
