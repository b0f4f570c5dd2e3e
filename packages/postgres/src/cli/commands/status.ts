import { setTimeout as sleep } from "node:timers/promises";
import { overviewOf } from "../../inspect/overview.js";
import { time } from "../../inspect/words/index.js";
import { command } from "../command.js";
import { toggle } from "../flags.js";
import { statusScreen } from "../status-screen.js";
import type { Report } from "../terminal.js";

const WATCH_PAUSE = 2000;
/** On a large queue, it rests this many times as long as it worked, to spare a database that is already behind. */
const REST = 5;

export const status = command({
  summary: "what is waiting, and what holds it up",
  flags: { watch: toggle("show it again every few seconds, until interrupted") },
  async run({ flags, connection, terminal }) {
    const store = await connection.store();
    const look = async (): Promise<Report> => {
      const overview = await overviewOf(store);
      return { json: overview, lines: statusScreen(overview) };
    };
    if (!flags.watch) return terminal.showing("Counting", look);

    for (;;) {
      const start = performance.now();
      // A database that restarts is worth going on watching.
      const { json, lines } = await look().catch(({ message }) => ({
        json: { error: message },
        lines: [message],
      }));
      terminal.redraw({ json, lines: [`${connection.schema} at ${time(new Date())}`, "", ...lines] });
      await sleep(Math.max(WATCH_PAUSE, Math.min(REST * (performance.now() - start), 30_000)));
    }
  },
});
