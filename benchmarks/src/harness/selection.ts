/** The cases that the command line asks for. */
export class Selection {
  /** For each filter and each level that it gives, the names that it accepts. */
  private readonly filters: RegExp[][];
  private readonly chosenSizes: number[];

  /** A filter is `suite/workload/subject`, or its start. Each part lists names with commas, and `*` is any text. */
  constructor(filters: string[], sizes: number[]) {
    this.filters = filters.map((filter) => filter.split("/").filter(Boolean).map(pattern));
    this.chosenSizes = sizes;
  }

  /** Whether any case under this suite, workload or subject is selected. */
  includes(...names: string[]): boolean {
    if (this.filters.length === 0) return true;
    return this.filters.some((filter) => names.every((name, level) => filter[level]?.test(name) ?? true));
  }

  sizes(declared: number[]): number[] {
    return this.chosenSizes.length > 0 ? this.chosenSizes : declared;
  }

  /** Whether each selected suite runs whole, at its own sizes. */
  get wholeSuites(): boolean {
    return this.chosenSizes.length === 0 && this.filters.every((filter) => filter.length <= 1);
  }
}

function pattern(part: string): RegExp {
  const escaped = part.replace(/[.+?^${}()|[\]\\]/g, "\\$&");
  return new RegExp(`^(${escaped.replaceAll("*", ".*").replaceAll(",", "|")})$`, "i");
}
