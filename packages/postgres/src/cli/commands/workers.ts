import { time } from "../../inspect/words/index.js";
import { listWorkers } from "../../inspect/workers.js";
import { command } from "../command.js";
import { table } from "../table.js";

export const workers = command({
  summary: "list the workers that run, and those that went quiet in the last hour",
  async run({ connection }) {
    const found = await listWorkers(await connection.store());
    const rows = found.map(({ id, host, pid, alive, running, concurrency, startedAt, heardAt, names }) => ({
      worker: id,
      process: `${host}:${pid}`,
      state: alive ? "alive" : "quiet",
      running,
      concurrency,
      started: time(startedAt),
      "last heard": time(heardAt),
      names: names.join(", "),
    }));
    return { json: found, lines: found.length === 0 ? ["No worker runs."] : table(rows) };
  },
});
