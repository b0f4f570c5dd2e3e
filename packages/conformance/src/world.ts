import { type Backend, type BackendFactory, checkObject, type Ticket } from "@dispatchq/core";

export type QueueName = "queue" | "other";

/** One line of a generated program. `run` does to a world what `source` says. */
export interface Step {
  readonly source: string;
  run(world: World): unknown;
}

/** Thrown to stop a walk that has gone on for longer than the model's. */
export const RUNAWAY = new Error("the walk went too far");

/** The variables of a generated program. The model has one world, and the backend another. */
export class World {
  readonly queue: Backend<unknown>;
  readonly other: Backend<unknown>;
  /** A few tickets from either queue. Steps name them by index, so dropping one step leaves the rest meaningful. */
  readonly tickets: Ticket[] = [];
  /** The tickets of every burst. */
  readonly held: Ticket[] = [];
  /** The tasks that this step's walks have reached. */
  visited: unknown[] = [];
  maxVisits = Infinity;

  constructor(factory: BackendFactory) {
    this.queue = factory();
    this.other = factory();
    checkObject("what the factory returns", this.queue);
  }

  /** Every `match` and loop body calls this first, so an endless walk ends. */
  visit(task: unknown): void {
    if (this.visited.push(task) > this.maxVisits) throw RUNAWAY;
  }
}

const DECLARATIONS: Record<string, string> = {
  other: "const other = factory();",
  tickets: "const tickets = [];",
  held: "const held = [];",
  calls: "let calls;",
};

/** Lines of source as a whole program: they follow the declarations of the variables that they use. */
export function programOf(lines: readonly string[]): string[] {
  const used = Object.keys(DECLARATIONS).filter((name) => lines.some((line) => line.includes(name)));
  return [
    "const queue = factory();",
    ...used.map((name) => DECLARATIONS[name]),
    ...lines.map((line) => (line.endsWith("}") ? line : `${line};`)),
  ];
}
