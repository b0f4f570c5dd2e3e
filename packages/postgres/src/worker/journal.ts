import type { Answers, StepReceipt, StepRequest, Writes } from "../steps/protocol.js";
import type { Lease } from "./lease.js";

/** Bounds the outcomes in one report, and its steps, in characters. */
export const REPORT_LENGTH = 16 * 1024 * 1024;

/** One write of a run's steps. */
export interface Entry {
  readonly lease: Lease;
  readonly kind: keyof Writes;
  readonly write: Partial<Writes["ended"] & Writes["looks"] & Pick<Writes["waits"], "row">>;
  answer(answer: unknown): void;
}

/** What one report takes out of the journal. */
export interface Page {
  readonly entries: readonly Entry[];
  /** Jobs that were suspended too soon, each with the ms for which its next run is to stay up. */
  readonly premature: readonly [id: number, linger: number][];
}

/** What a worker's runs have yet to store of their steps. All that waits goes with the next exchange, and shares its commit. */
export class Journal {
  private readonly onChange: () => void;
  private unsent: Entry[] = [];
  private premature: [id: number, linger: number][] = [];

  constructor(onChange: () => void) {
    this.onChange = onChange;
  }

  get isEmpty(): boolean {
    return this.unsent.length + this.premature.length === 0;
  }

  write<Kind extends keyof Writes>(lease: Lease, kind: Kind, write: Writes[Kind]): Promise<Answers[Kind]> {
    return new Promise((answer) => {
      this.unsent.push({ lease, kind, write, answer });
      this.onChange();
    });
  }

  wakeEarly(id: number, linger: number): void {
    this.premature.push([id, linger]);
    this.onChange();
  }

  /** The database tells writes apart by their job, so those of a second lease on one job wait for the next report. */
  take(): Page {
    const leases = new Map<number, Lease>();
    const [entries, rest]: Entry[][] = [[], []];
    let length = 0;
    for (const entry of this.unsent) {
      const { lease, write } = entry;
      if (lease.outcome !== undefined) continue;
      if (!leases.has(lease.row.id)) leases.set(lease.row.id, lease);
      (length > REPORT_LENGTH || leases.get(lease.row.id) !== lease ? rest : entries).push(entry);
      length += (write.result ?? write.row ?? write.error ?? "").length;
    }
    this.unsent = rest;
    return { entries, premature: this.premature.splice(0) };
  }

  /** Answers the entries of the jobs that were recorded, and returns the leases of the others. */
  confirm(entries: readonly Entry[], { recorded, refused, looks }: StepReceipt): Set<Lease> {
    const [ids, unrecorded] = [new Set(recorded), new Set<Lease>()];
    const refusals = new Map(refused?.map((refusal) => [`${refusal.job} ${refusal.name}`, refusal]));
    for (const { lease, kind, write, answer } of entries) {
      const { id } = lease.row;
      if (!ids.has(id)) unrecorded.add(lease);
      else if (kind === "looks") answer(looks?.[id]);
      else answer(refused ? refusals.get(`${id} ${write.name}`) : undefined);
    }
    return unrecorded;
  }

  restore({ entries, premature }: Page, goesOn: boolean): void {
    for (const { kind, write } of entries) if (kind === "looks") write.again = true;
    this.unsent = entries.concat(this.unsent);
    if (goesOn) this.premature.push(...premature);
  }
}

export function requestOf(entries: readonly Entry[]): StepRequest {
  const request: Partial<Record<keyof Writes, object[]>> = {};
  for (const { lease, kind, write } of entries) {
    request[kind] ??= [];
    request[kind].push({ job: lease.row.id, ...write });
  }
  return request as StepRequest;
}
