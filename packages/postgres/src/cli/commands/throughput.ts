import { throughputOf } from "../../inspect/throughput.js";
import { duration, time, UNITS } from "../../inspect/words/index.js";
import { command } from "../command.js";
import { one } from "../flags.js";
import { span, text } from "../readers.js";
import { table } from "../table.js";

export const throughput = command({
  summary: "count the jobs that succeeded and failed, for each minute and name",
  flags: {
    last: one("TIME", span, "how far to look back, up to a day; by default, 15m"),
    name: one("NAME", text, "only jobs of this name"),
  },
  async run({ flags: { last = 15 * UNITS.m, name }, connection }) {
    const all = await throughputOf(await connection.store(), { since: new Date(Date.now() - last) });
    const found = all.filter((row) => name === undefined || row.name === name);
    const rows = found.map((row) => ({ ...row, minute: time(row.minute) }));
    return {
      json: found,
      lines: found.length === 0 ? [`No job ended in the last ${duration(last)}.`] : table(rows),
    };
  },
});
