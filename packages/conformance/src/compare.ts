import type { BackendFactory } from "@dispatchq/core";
import fc from "fast-check";
import type { Violation } from "./conformance-error.js";
import { Model, RewritingModel } from "./model.js";
import { attempt, difference } from "./outcome.js";
import { programOf, type Step, World } from "./world.js";

/** Only the sizes are read after every step: any other read could make a lazy backend tidy up, and hide a fault. */
const SIZES = (["queue", "other"] as const).map(
  (name): Step => ({ source: `${name}.size`, run: (world) => world[name].size }),
);

/** The steps of a program up to the first on which a backend and the model disagree. */
interface Disagreement {
  readonly steps: readonly Step[];
  readonly problem: string;
  readonly cause: unknown;
}

function compare(factory: BackendFactory, steps: readonly Step[]): Disagreement | undefined {
  const backend = new World(factory);
  const model = new World(() => (backend.queue.rewrite === undefined ? new Model() : new RewritingModel()));
  for (const [index, step] of steps.entries()) {
    for (const action of [step, ...SIZES]) {
      const expected = attempt(action, model, Infinity);
      const actual = attempt(action, backend, expected.visited.length);
      const problem = difference(actual, expected);
      if (problem === undefined) continue;
      const cause =
        actual.threw && actual.visited.length <= expected.visited.length ? actual.value : undefined;
      return { steps: [...steps.slice(0, index + 1), ...(action === step ? [] : [action])], problem, cause };
    }
  }
  return undefined;
}

/** Drops every step that the failure does not need. fast-check cannot: some are fixed parts of its programs. */
function prune(factory: BackendFactory, found: Disagreement): Violation {
  let least = found;
  // If queues share storage, what one program leaves behind fails the next, and pruning would hide the cause.
  const startsEmpty = compare(factory, SIZES) === undefined;
  for (let index = least.steps.length - 2; startsEmpty && index >= 0; index--) {
    if (index < least.steps.length) least = compare(factory, least.steps.toSpliced(index, 1)) ?? least;
  }
  const program = programOf(least.steps.map((step) => step.source));
  return { program, problem: `The last line ${least.problem}.`, cause: least.cause };
}

/** Runs one program on the backend and on the model. */
export function tryProgram(factory: BackendFactory, steps: readonly Step[]): Violation | undefined {
  const found = compare(factory, steps);
  return found && prune(factory, found);
}

export interface Search {
  seed: number;
  runs: number;
  /** How many smaller programs to try after a failure. A count, unlike a time, gives the same result every run. */
  shrinks: number;
}

/** Runs random programs, and shrinks the first that fails. */
export function tryRandomPrograms(
  factory: BackendFactory,
  programs: fc.Arbitrary<Step[]>,
  { seed, runs, shrinks }: Search,
): Violation | undefined {
  let least: Disagreement | undefined;
  let shrinksLeft = shrinks;
  const agrees = (steps: Step[]): boolean => {
    if (least !== undefined && shrinksLeft-- <= 0) return true;
    const found = compare(factory, steps);
    least = found ?? least;
    return found === undefined;
  };
  const { failed, errorInstance } = fc.check(fc.property(programs, agrees), { seed, numRuns: runs });
  if (least !== undefined) return prune(factory, least);
  // Only the factory can throw outside a step.
  if (failed) throw errorInstance;
  return undefined;
}
