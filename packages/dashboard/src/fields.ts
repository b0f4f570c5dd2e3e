import { type Reader, UsageError } from "@dispatchq/postgres/internal";

/** The fields of a query or a form. An empty one counts as left out. */
export class Fields {
  private readonly params: URLSearchParams;

  constructor(encoded = "") {
    this.params = new URLSearchParams(encoded);
  }

  text(name: string): string | undefined {
    const [text, ...others] = this.params.getAll(name).filter(Boolean);
    // To take either of two would change other jobs than were meant.
    if (others.length > 0) throw new UsageError(`${name} may be given only once`);
    return text;
  }

  read<Value>(name: string, reader: Reader<Value>): Value | undefined {
    const text = this.text(name);
    return text === undefined ? undefined : reader(text.trim(), name);
  }

  required(name: string): string {
    const text = this.text(name);
    if (text === undefined) throw new UsageError(`${name} must be given`);
    return text;
  }

  /** A misspelt field of a filter would match too many jobs. */
  refuseAllBut(known: readonly string[]): void {
    const unknown = [...this.params.keys()].find((name) => !known.includes(name));
    if (unknown !== undefined)
      throw new UsageError(`there is no field "${unknown}"; choose from ${known.join(", ")}`);
  }
}
