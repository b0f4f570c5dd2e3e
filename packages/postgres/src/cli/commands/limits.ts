import { describe, type Rate } from "@dispatchq/core";
import { type LimitUse, listLimits } from "../../inspect/limits.js";
import { limitLines } from "../../inspect/lines.js";
import type { StatsReply } from "../../inspect/stats.js";
import { command } from "../command.js";
import { lineRow } from "../describe.js";
import { one, type Reader, refuse, span, UsageError, whole } from "../flags.js";
import { type Cell, sections, table } from "../table.js";
import { count, duration } from "../text.js";

const MOST_LINES = 10;

const concurrency: Reader<number> = (text, name) => (text === "none" ? Infinity : whole(text, name));

const rate: Reader<Rate | null> = (text, name) => {
  if (text === "none") return null;
  const [, limit, interval] = /^(\d+)\/(.+)$/.exec(text) ?? refuse(name, "such as 100/1s, or none", text);
  return { limit: whole(limit, name), interval: span(interval, name) };
};

export const limits = command({
  summary: "show the named limits and their longest lines, or change one",
  operands: ["[NAME]"],
  flags: {
    concurrency: one("N", concurrency, "set how much may run at once for each key, or none"),
    rate: one("N/TIME", rate, "set how much may start in a time for each key, such as 100/1s, or none"),
  },
  async run({ operands: [name], flags, connection }) {
    const changing = Object.keys(flags).length > 0;
    if (changing !== (name !== undefined))
      throw new UsageError("to change a limit, give its NAME and --concurrency or --rate");
    const store = await connection.store();
    if (changing) {
      const old = (await listLimits(store)).find((limit) => limit.name === name);
      if (old === undefined) throw new Error(`there is no limit ${describe(name)}; setLimit creates one`);
      const queue = await connection.queue();
      await queue.setLimit(name, { concurrency: old.concurrency ?? Infinity, rate: old.rate, ...flags });
    }
    const all = await listLimits(store);
    const stats = await store.run<StatsReply>("stats", { limitLines: MOST_LINES });
    const lines = limitLines(stats.limitLines);
    return {
      json: { limits: all, lines },
      lines:
        all.length === 0 ? ["No limit is set."] : sections(table(all.map(row)), table(lines.map(lineRow))),
    };
  },
});

function row({ name, concurrency, rate, used, keysInUse, keysBackingOff }: LimitUse): Record<string, Cell> {
  return {
    limit: name,
    concurrency: concurrency ?? undefined,
    rate: rate === null ? undefined : `${count(rate.limit)}/${duration(rate.interval)}`,
    "in use": used,
    "on keys": keysInUse,
    "keys backing off": keysBackingOff || undefined,
  };
}
