import { SCHEMA_VERSION } from "../../database/migrate.js";
import { migrationScript } from "../../database/migration-script.js";
import { command } from "../command.js";
import { toggle, UsageError } from "../flags.js";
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
    const from = await terminal.showing("Migrating", () => connection.migrate());
    const to = Math.max(from, SCHEMA_VERSION);
    const outcome =
      from === 0
        ? "was created, at version"
        : from === to
          ? "is up to date, at version"
          : `went from version ${from} to`;
    return { json: { schema, from, to }, lines: [`Schema ${schema} ${outcome} ${to}.`] };
  },
});
