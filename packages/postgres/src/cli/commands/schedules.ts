import { time } from "../../inspect/words/index.js";
import { command } from "../command.js";
import { table } from "../table.js";

export const schedules = command({
  summary: "list the schedules, and when each is next due",
  async run({ connection }) {
    const all = await (await connection.queue()).schedules();
    const rows = all.map(({ id, cron, timeZone, name, nextAt, payload }) => ({
      id,
      cron,
      "time zone": timeZone,
      name,
      next: time(nextAt),
      payload: JSON.stringify(payload),
    }));
    return { json: all, lines: all.length === 0 ? ["There are no schedules."] : table(rows) };
  },
});
