import { describe, type NamedLimit } from "@dispatchq/core";
import { type KeyLimit, type LimitUse, listKeyLimits, listLimits } from "../../inspect/limits.js";
import { limitLines } from "../../inspect/lines.js";
import type { StatsReply } from "../../inspect/stats.js";
import { rate as rateText } from "../../inspect/words/index.js";
import { command } from "../command.js";
import { one, toggle } from "../flags.js";
import { lineRow } from "../line-row.js";
import { concurrency, rate, text, UsageError } from "../readers.js";
import { type Cell, sections, table } from "../table.js";

const MOST_LINES = 10;
const MOST_KEYS = 20;

export const limits = command({
  summary: "show the named limits and their longest lines, or change one",
  operands: ["[NAME]"],
  flags: {
    concurrency: one("N", concurrency, "set how much may run at once for each key, or none"),
    rate: one("N/TIME", rate, "set how much may start in a time for each key, such as 100/1s, or none"),
    key: one("KEY", text, "show or change only this key"),
    reset: toggle("give that key the limit's settings again"),
    "end-back-off": toggle("let jobs start again on that key, or on no key"),
  },
  async run({ operands: [name], flags, connection }) {
    const { key, reset, "end-back-off": endsBackOff, ...bounds } = flags;
    const changes = [Object.keys(bounds).length > 0, reset, endsBackOff].filter(Boolean).length;
    if (name === undefined ? Object.keys(flags).length > 0 : changes > 1)
      throw new UsageError(
        "to change a limit, give its NAME and --concurrency or --rate, or --reset, or --end-back-off",
      );
    if (reset && key === undefined) throw new UsageError("--reset needs --key");
    const store = await connection.store();
    if (name !== undefined) {
      const old = (await listLimits(store)).find((limit) => limit.name === name);
      if (old === undefined) throw new Error(`there is no limit ${describe(name)}; setLimit creates one`);
      const queue = await connection.queue();
      if (endsBackOff) {
        await queue.backOff(name, key, null);
      } else if (changes > 0 && key === undefined) {
        await queue.setLimit(name, { ...settingsOf(old), ...bounds });
      } else if (changes > 0 && key !== undefined) {
        const [own = {}] = await listKeyLimits(store, { name, key });
        await queue.setLimit(name, reset ? null : { ...settingsOf(own), ...bounds }, { key });
      }
    }
    const all = await listLimits(store);
    const keys = await listKeyLimits(store, key === undefined ? { limit: MOST_KEYS } : { name, key });
    const stats = await store.read<StatsReply>("stats", { limitLines: MOST_LINES });
    const lines = limitLines(stats.limitLines);
    const tables = [table(all.map(row)), table(keys.map(keyRow)), table(lines.map(lineRow))];
    return {
      json: { limits: all, keys, lines },
      lines: all.length === 0 ? ["No limit is set."] : sections(...tables),
    };
  },
});

function settingsOf({ concurrency, rate }: Partial<KeyLimit>): NamedLimit {
  return { concurrency: concurrency === null ? Infinity : concurrency, rate };
}

function row(limit: LimitUse): Record<string, Cell> {
  return {
    limit: limit.name,
    concurrency: limit.concurrency ?? undefined,
    rate: limit.rate === null ? undefined : rateText(limit.rate),
    "in use": limit.used,
    "on keys": limit.keysInUse,
    "keys backing off": limit.keysBackingOff || undefined,
    "keys with settings": limit.keysWithSettings || undefined,
  };
}

function keyRow({ name, key, concurrency, rate, used }: KeyLimit): Record<string, Cell> {
  return {
    limit: name,
    key,
    concurrency: concurrency === null ? "none" : concurrency,
    rate: rate === null ? "none" : rate && rateText(rate),
    "in use": used,
  };
}
