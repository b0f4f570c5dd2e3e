import { jobs } from "../../inspect/words/index.js";
import { cancelIds } from "../../jobs/cancel.js";
import { countDependants } from "../../jobs/filter.js";
import { command } from "../command.js";
import { askFirst, chosenIds, FILTER_FLAGS, STATE_FLAG, unfinishedIds, YES_FLAG } from "../selection.js";

export const cancel = command({
  summary: "cancel waiting, running or failed jobs: those named, or those that match",
  operands: ["[ID...]"],
  flags: { ...STATE_FLAG, ...FILTER_FLAGS, ...YES_FLAG },
  async run({ operands, flags: { yes, ...filter }, connection, terminal }) {
    const named = chosenIds("cancel", operands, filter);
    const store = await connection.store();
    const ids = await unfinishedIds(store, filter, named);
    const dependants = await countDependants(store, ids);
    const others = dependants === 0 ? "" : `, and ${jobs(dependants, "dependent")}`;
    if (!yes && ids.length > 0 && (named.length !== 1 || dependants > 0))
      askFirst(`cancel ${jobs(ids.length, filter.state)}${others}`);

    const cancelled = await terminal.showing("Cancelling", (onProgress) => cancelIds(store, ids, onProgress));
    return { json: { cancelled, dependants }, lines: [`Cancelled ${jobs(cancelled)}${others}.`] };
  },
});
