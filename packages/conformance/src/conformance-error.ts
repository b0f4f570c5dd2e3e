/** A program that shows a backend breaking the contract, and what went wrong on its last line. */
export interface Violation {
  readonly program: readonly string[];
  readonly problem: string;
  /** What the backend threw, if it threw. */
  readonly cause?: unknown;
}

/** What `checkBackend` rejects with when a backend breaks the contract. */
export class ConformanceError extends Error {
  override readonly name = "ConformanceError";
  /** Pass it as `options.seed` to get the same failure again. */
  readonly seed: number;
  /** The shrunk program, as JavaScript that needs only `factory` in scope. Its last line goes wrong. */
  readonly counterExample: string;

  /** @internal */
  constructor(seed: number, { program, problem, cause }: Violation) {
    const listing = program.map((line) => `    ${line}`).join("\n");
    super(
      `The backend breaks the contract (seed ${seed}):\n\n${listing}\n\n${problem}`,
      cause === undefined ? undefined : { cause },
    );
    this.seed = seed;
    this.counterExample = program.join("\n");
  }
}
