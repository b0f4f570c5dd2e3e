import { count, jobs } from "../../inspect/words/index.js";
import { matchJobs } from "../../jobs/filter.js";
import { retryAll, withoutLate } from "../../jobs/retry.js";
import { command } from "../command.js";
import { toggle } from "../flags.js";
import { UsageError } from "../readers.js";
import { askFirst, FILTER_FLAGS, idsIn, YES_FLAG } from "../selection.js";

export const retry = command({
  summary: "retry failed jobs: those named, those that match, or all",
  operands: ["[ID...]"],
  flags: {
    ...FILTER_FLAGS,
    force: toggle("also retry jobs that freed their keys or added an onFailure job"),
    "skip-late": toggle("leave such jobs failed, and retry the rest"),
    ...YES_FLAG,
  },
  async run({ operands, flags: { force, "skip-late": skipLate, yes, ...filter }, connection, terminal }) {
    if (force && skipLate) throw new UsageError("give --force or --skip-late, but not both");
    const named = idsIn(operands, filter);
    const store = await connection.store();
    const matches = await matchJobs(store, { ...filter, state: "failed" }, named);
    const missing = named.find((id) => !matches.ids.includes(id));
    if (missing !== undefined) throw new Error(`job ${missing} is not a failed job`);
    if (matches.late.length > 0 && !force && !skipLate) {
      throw new Error(
        `${count(matches.late.length)} of ${jobs(matches.ids.length, "failed")} freed keys or added an onFailure job, so later jobs may have run; ` +
          "add --force to run after those, or --skip-late to retry only the rest",
      );
    }

    const ids = skipLate ? withoutLate(matches) : matches.ids;
    if (!yes && named.length !== 1 && ids.length > 0) askFirst(`retry ${jobs(ids.length, "failed")}`);
    const retried = await terminal.showing("Retrying", (onProgress) => retryAll(store, ids, onProgress));
    const skipped = matches.ids.length - ids.length;
    return {
      json: { retried, skipped },
      lines: [`Retried ${jobs(retried)}${skipped > 0 ? `, and left ${jobs(skipped, "late")}` : ""}.`],
    };
  },
});
