import { BAD_ARGUMENT, CHANGED_DURING_WALK } from "./model.js";
import { show } from "./values.js";
import { RUNAWAY, type Step, type World } from "./world.js";

/** Everything that a step let its caller see. */
export interface Outcome {
  readonly threw: boolean;
  /** What it returned or threw. */
  readonly value: unknown;
  readonly visited: readonly unknown[];
}

export function attempt(step: Step, world: World, maxVisits: number): Outcome {
  const visited: unknown[] = [];
  world.visited = visited;
  world.maxVisits = maxVisits;
  try {
    return { threw: false, value: step.run(world), visited };
  } catch (error) {
    return { threw: true, value: error, visited };
  }
}

/** How the backend's outcome differs from the model's, as the end of a sentence; `undefined` if it does not. */
export function difference(actual: Outcome, expected: Outcome): string | undefined {
  if (actual.value !== RUNAWAY && !sameResult(actual, expected)) {
    if (!actual.threw && !expected.threw) return contrast("gave", actual.value, expected.value);
    const did = `${actual.threw ? "threw" : "gave"} ${show(actual.value)}`;
    return `${did}; expected ${expected.threw ? errorWanted(expected.value) : show(expected.value)}`;
  }
  return same(actual.visited, expected.visited)
    ? undefined
    : contrast("visited", actual.visited, expected.visited);
}

function sameResult(actual: Outcome, expected: Outcome): boolean {
  if (actual.threw !== expected.threw) return false;
  // By name, since a test runner may load the backend in another realm.
  const name = (actual.value as Error | undefined)?.name;
  if (expected.value === BAD_ARGUMENT) return name === "TypeError" || name === "RangeError";
  if (expected.value === CHANGED_DURING_WALK) return name === "TypeError";
  return same(actual.value, expected.value);
}

function errorWanted(error: unknown): string {
  if (error === BAD_ARGUMENT) return "a TypeError or RangeError for the bad argument";
  if (error === CHANGED_DURING_WALK) return "a TypeError, as the queue changed during the walk";
  return "the caller's own error to pass through";
}

function same(a: unknown, b: unknown): boolean {
  if (!Array.isArray(a) || !Array.isArray(b)) return Object.is(a, b);
  return a.length === b.length && b.every((item, index) => same(a[index], item));
}

/** Long arrays are shown from their first difference, which would otherwise be cut off. */
function contrast(verb: string, actual: unknown, expected: unknown): string {
  if (Array.isArray(actual) && Array.isArray(expected) && show(actual).includes("…")) {
    const from = [...actual, undefined].findIndex((item, index) => !same(item, expected[index]));
    if (from > 0) {
      return `${verb}, from index ${from}, ${show(actual.slice(from))}; expected ${show(expected.slice(from))}`;
    }
  }
  const [got, wanted] = [show(actual), show(expected)];
  return `${verb} ${got}; expected ${got === wanted ? "the very object that was pushed" : wanted}`;
}
