import { jobs } from "../../inspect/words/index.js";
import { inBatches } from "../../jobs/in-batches.js";
import { encodeChanges } from "../../jobs/update.js";
import { command } from "../command.js";
import { one } from "../flags.js";
import { readPayload } from "../payload.js";
import { date, number, span, text, UsageError } from "../readers.js";
import { askFirst, chosenIds, FILTER_FLAGS, STATE_FLAG, unfinishedIds, YES_FLAG } from "../selection.js";

export const update = command({
  summary: "change the time, priority or payload of jobs: those named, or those that match",
  operands: ["[ID...]"],
  flags: {
    delay: one("TIME", span, "move jobs that wait for a time to so long from now; 0 runs them"),
    "run-at": one("DATE", date, "move them to then"),
    priority: one("N", number, "give this priority to jobs that are not running"),
    payload: one("JSON", text, "give them this payload; - reads it from stdin"),
    ...STATE_FLAG,
    ...FILTER_FLAGS,
    ...YES_FLAG,
  },
  async run({ operands, flags, connection, terminal }) {
    const { yes, delay, "run-at": runAt, priority, payload: json, ...filter } = flags;
    const named = chosenIds("update", operands, filter);
    if ((delay ?? runAt ?? priority ?? json) === undefined)
      throw new UsageError("say what to change: --delay, --run-at, --priority or --payload");
    const payload = json === undefined ? undefined : await readPayload(json);
    const changes = encodeChanges({ delay, runAt, priority, payload });
    const store = await connection.store();
    const ids = await unfinishedIds(store, filter, named);
    if (!yes && ids.length > 0 && named.length !== 1)
      askFirst(`update up to ${jobs(ids.length, filter.state)}`);

    const updated = await terminal.showing("Updating", (onProgress) =>
      inBatches(store, "update_jobs", ids, changes, onProgress),
    );
    const skipped = ids.length - updated;
    const why = (priority ?? json) === undefined ? "not waiting for a time" : "running or done";
    return {
      json: { updated, skipped },
      lines: [`Updated ${jobs(updated)}${skipped > 0 ? `, and left ${jobs(skipped)} ${why}` : ""}.`],
    };
  },
});
