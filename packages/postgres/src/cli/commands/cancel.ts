import type { Opened } from "../../database/store.js";
import { cancelIds } from "../../jobs/cancel.js";
import { countDependants, matchJobs } from "../../jobs/filter.js";
import { DEFAULT_RETENTION } from "../../open-options.js";
import { command } from "../command.js";
import { choice, one, UsageError } from "../flags.js";
import { askFirst, FILTER_FLAGS, idsIn, YES_FLAG } from "../selection.js";
import { jobs } from "../text.js";

const UNFINISHED = ["queued", "blocked", "delayed", "running", "failed"] as const;

export const cancel = command({
  summary: "cancel waiting, running or failed jobs: those named, or those that match",
  operands: ["[ID...]"],
  flags: { state: one("STATE", choice(UNFINISHED), UNFINISHED.join(", ")), ...FILTER_FLAGS, ...YES_FLAG },
  async run({ operands, flags: { yes, ...given }, connection, terminal }) {
    const named = idsIn(operands, given);
    if (named.length === 0 && Object.keys(given).length === 0)
      throw new UsageError("say which jobs to cancel: ids, or a flag such as --name or --state");
    const { state, ...filter } = given;
    const store = await connection.store();
    const { ids } = await matchJobs(store, filter, { state, among: named });
    const missing = named.find((id) => !ids.includes(id));
    if (missing !== undefined) throw new Error(`job ${missing} has finished, or is not on record`);
    const dependants = await countDependants(store, ids);
    const others = dependants === 0 ? "" : `, and ${jobs(dependants, "dependent")}`;
    if (!yes && ids.length > 0 && (named.length !== 1 || dependants > 0))
      askFirst(`cancel ${jobs(ids.length, state)}${others}`);

    const { retention } = await store.run<Opened>("open_queue");
    const cancelled = await terminal.showing("Cancelling", (onProgress) =>
      cancelIds(store, ids.reverse(), retention ?? DEFAULT_RETENTION, onProgress),
    );
    return { json: { cancelled, dependants }, lines: [`Cancelled ${jobs(cancelled)}${others}.`] };
  },
});
