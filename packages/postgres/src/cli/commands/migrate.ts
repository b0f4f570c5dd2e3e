import { isCurrent } from "../../database/migrate.js";
import { migrationScript, REVISION, SCHEMA_VERSION } from "../../database/migration-script.js";
import { command } from "../command.js";
import { toggle } from "../flags.js";
import { UsageError } from "../readers.js";
import { printable } from "../text.js";

export const migrate = command({
  summary: "create the queue's schema, or bring it up to date",
  flags: { print: toggle("print the SQL that does so, and connect to nothing") },
  async run({ flags, connection, terminal }) {
    const { schema } = connection;
    if (flags.print) {
      // Escaped for the terminal, it would name another schema.
      if (printable(schema) !== schema)
        throw new UsageError("--print needs a --schema with no control characters");
      const sql = `-- Brings a dispatchq schema from nothing, or from any earlier version, to version ${SCHEMA_VERSION}.\n${migrationScript(schema)}`;
      return { json: { schema, version: SCHEMA_VERSION, sql }, lines: sql.split("\n") };
    }
    const had = await terminal.showing("Migrating", () => connection.migrate());
    const from = had.version;
    const to = Math.max(from, SCHEMA_VERSION);
    let outcome = `went from version ${from} to`;
    if (from === 0) outcome = "was created, at version";
    else if (isCurrent(had)) outcome = "is up to date, at version";
    else if (from === to) outcome = `got revision ${REVISION} of its functions, at version`;
    return { json: { schema, from, to }, lines: [`Schema ${schema} ${outcome} ${to}.`] };
  },
});
