/** What the quarantine needs of each worker in the process. */
export interface Resident {
  /** How many handlers it is running. */
  readonly running: number;
  /** It may start and claim jobs again. */
  resume(): void;
}

/**
 * Empties the process so that one job can run alone. When a process dies, all that the database sees is that all
 * of its leases expire; only a job that ran with nothing beside it can be blamed.
 */
class Quarantine {
  private readonly residents = new Set<Resident>();
  /** Set while the quarantine is in force. */
  private onEmpty: (() => void) | undefined;

  /** While it is, no worker starts or claims a job, and so no second job asks for it. */
  get inForce(): boolean {
    return this.onEmpty !== undefined;
  }

  join(resident: Resident): void {
    this.residents.add(resident);
  }

  leave(resident: Resident): void {
    this.residents.delete(resident);
    this.jobEnded();
  }

  jobEnded(): void {
    if (this.onEmpty !== undefined && [...this.residents].every(({ running }) => running === 0))
      this.onEmpty();
  }

  /** Stops all starts until `visit` is done. `empty` resolves once no handler is running. */
  async impose(visit: (empty: Promise<void>) => Promise<void>): Promise<void> {
    const empty = new Promise<void>((resolve) => {
      this.onEmpty = resolve;
    });
    this.jobEnded();
    await visit(empty);
    this.onEmpty = undefined;
    for (const resident of this.residents) resident.resume();
  }
}

/** A crash takes every worker of every queue with it, so there is one for the process. */
export const quarantine = new Quarantine();
