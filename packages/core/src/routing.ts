import { checkChoice, checkString, invalid } from "./checks.js";

/** The kind of resource that a task needs. Each lane has its own queue and its own engines. */
export type Lane = "io" | "compute";

export const LANES: readonly Lane[] = ["io", "compute"];

export function checkLane(value: unknown): asserts value is Lane {
  checkChoice("lane", value, LANES);
}

/** An empty list is refused: it could mean "no engine" or "any engine", and the first would strand the task. */
export function checkEngines(value: unknown): asserts value is readonly string[] {
  if (!Array.isArray(value) || value.length === 0) {
    throw invalid("engines", "an array of at least one name (omit it to suit every engine)", value);
  }
  for (const engine of value) checkString("each of engines", engine);
}
