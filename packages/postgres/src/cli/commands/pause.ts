import { count } from "../../inspect/words/index.js";
import { storedName } from "../../jobs/names.js";
import { type Command, command } from "../command.js";

export const pause = switching("pause", "Paused", "start no more jobs of a name; adds go on");
export const resume = switching("resume", "Resumed", "start the jobs of a paused name again");

function switching(method: "pause" | "resume", done: string, summary: string): Command {
  return command({
    summary,
    operands: ["NAME"],
    async run({ operands: [name], connection }) {
      const queue = await connection.queue();
      await queue[method](name);
      const store = await connection.store();
      const known = await store.run<boolean>("is_known_name", { name: storedName("name", name) });
      const { queued, running } = await queue.stats({ name });
      return {
        json: { name, paused: method === "pause", queued, running, known },
        lines: [
          known
            ? `${done} ${name}, with ${count(queued)} queued and ${count(running)} running.`
            : `${done} ${name}, but no job or worker has that name.`,
        ],
      };
    },
  });
}
