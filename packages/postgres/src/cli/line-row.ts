import type { Line } from "../inspect/lines.js";
import { jobLine, lineName, time } from "../inspect/words/index.js";
import type { Cell } from "./table.js";

export function lineRow(line: Line): Record<string, Cell> {
  const { waiting, estimated, head } = line;
  const until = line.reason === "limit" ? line.until : undefined;
  return {
    line: lineName(line),
    waiting: estimated ? { about: waiting } : waiting,
    behind: until ? `a rate or back-off, until ${time(until)}` : head && `job ${jobLine(head)}`,
  };
}
