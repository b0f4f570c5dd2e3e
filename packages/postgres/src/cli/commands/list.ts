import { STATES } from "../../inspect/stats.js";
import { errorLine, listOf, time } from "../../inspect/words/index.js";
import type { FinishedJob, UnfinishedJob } from "../../types.js";
import { command } from "../command.js";
import { one } from "../flags.js";
import { choice, whole } from "../readers.js";
import { FILTER_FLAGS } from "../selection.js";
import { type Cell, table } from "../table.js";

export const list = command({
  summary: "list jobs, in id order",
  flags: {
    state: one("STATE", choice(STATES), `${STATES.join(", ")}; by default, all but the last two`),
    ...FILTER_FLAGS,
    after: one("ID", whole, "start after this job"),
    limit: one("N", whole, "list at most so many; by default, 100"),
  },
  async run({ flags: { limit = 100, ...filter }, connection, terminal }) {
    const queue = await connection.queue();
    const found = await terminal.showing("Listing", () => queue.list({ ...filter, limit: limit + 1 }));
    const page = found.slice(0, limit);
    const last = page.at(-1);
    if (last === undefined) return { json: page, lines: ["No jobs match."] };
    const more = found.length > limit ? ["", `There are more: add --after ${last.id}`] : [];
    return { json: page, lines: [...table(page.map(row)), ...more] };
  },
});

function row(job: UnfinishedJob | FinishedJob): Record<string, Cell> {
  const { addedAt, key, path, runAt, attempts, progress, payload } = job as Partial<UnfinishedJob>;
  return {
    id: String(job.id),
    name: job.name,
    state: job.state,
    added: addedAt && time(addedAt),
    finished: "finishedAt" in job ? job.finishedAt && time(job.finishedAt) : undefined,
    due: runAt && time(runAt),
    key: listOf(key),
    path: listOf(path),
    attempts: attempts || undefined,
    progress: JSON.stringify(progress),
    payload: JSON.stringify(payload),
    error: job.error && errorLine(job.error),
  };
}
