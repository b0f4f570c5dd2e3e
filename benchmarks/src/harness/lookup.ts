import type { CaseResult, WorkloadResult } from "./results.js";

/** One suite's results by name. A case that did not run gives `NaN`, which makes a target "not measured". */
export class Lookup {
  private readonly workloads: WorkloadResult[];

  constructor(workloads: WorkloadResult[]) {
    this.workloads = workloads;
  }

  cases(workload: string): CaseResult[] {
    return this.workloads.find(({ name }) => name === workload)?.cases ?? [];
  }

  /** The sizes at which the workload ran. */
  sizes(workload: string): number[] {
    return [...new Set(this.cases(workload).map(({ size }) => size))];
  }

  subjects(workload: string): string[] {
    return [...new Set(this.cases(workload).map(({ subject }) => subject))];
  }

  find(workload: string, subject: string, size: number): CaseResult | undefined {
    return this.cases(workload).find((result) => result.subject === subject && result.size === size);
  }

  /** The time of one operation: `Infinity` if over budget. */
  ns(workload: string, subject: string, size: number): number {
    const result = this.find(workload, subject, size);
    if (result?.status === "over budget") return Infinity;
    return result?.status === "ok" ? result.ns : Number.NaN;
  }

  figure(workload: string, subject: string, size: number, name: string): number {
    const result = this.find(workload, subject, size);
    return (result?.status === "ok" ? result.figures?.[name] : undefined) ?? Number.NaN;
  }

  /** A figure of every case of a workload, or of one subject's cases. */
  figures(workload: string, name: string, only?: string): number[] {
    const cases = this.cases(workload).filter(({ subject }) => subject === (only ?? subject));
    if (cases.length === 0) return [Number.NaN];
    return cases.map(({ subject, size }) => this.figure(workload, subject, size, name));
  }

  /** How many times as fast `subject` is as `peer`. */
  speedup(workload: string, subject: string, peer: string, size: number): number {
    return this.ns(workload, peer, size) / this.ns(workload, subject, size);
  }

  /** The same at every size of every workload given. */
  speedups(workloads: string | string[], subject: string, peer: string): number[] {
    return [workloads].flat().flatMap((workload) => {
      const sizes = this.sizes(workload);
      if (sizes.length === 0) return Number.NaN;
      return sizes.map((size) => this.speedup(workload, subject, peer, size));
    });
  }
}
