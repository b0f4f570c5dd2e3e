import Denque from "denque";

/** The engines of one type, over all the machines. Each operation is O(1), amortised. */
export class Pool {
  /** What a task that needs this type is pushed with. Neither is set if there is only one type. */
  readonly type: string | undefined;
  readonly types: string[] | undefined;
  /** The machines to which a task has just been pushed, once for each task. */
  readonly called: number[] = [];
  private readonly idle: Int32Array;
  /** Each machine with an idle engine, and perhaps some that no longer have one. */
  private readonly line = new Denque<number>();
  private readonly inLine: Uint8Array;

  /** Deals the engines out to the machines in turn. */
  constructor(type: string | undefined, engines: number, machines: number) {
    this.type = type;
    this.types = type === undefined ? undefined : [type];
    this.idle = new Int32Array(machines);
    this.inLine = new Uint8Array(machines);
    for (let engine = 0; engine < engines; engine++) this.free(engine % machines);
  }

  hasIdle(machine: number): boolean {
    return this.idle[machine] > 0;
  }

  /** The machine whose turn it is, of those with an idle engine. */
  next(): number | undefined {
    let machine = this.line.peekFront();
    for (; machine !== undefined && !this.hasIdle(machine); machine = this.line.peekFront()) this.leaveLine();
    return machine;
  }

  occupy(machine: number): void {
    this.idle[machine]--;
    if (machine !== this.line.peekFront()) return;
    this.leaveLine();
    if (this.hasIdle(machine)) this.joinLine(machine);
  }

  free(machine: number): void {
    this.idle[machine]++;
    if (this.inLine[machine] === 0) this.joinLine(machine);
  }

  private joinLine(machine: number): void {
    this.line.push(machine);
    this.inLine[machine] = 1;
  }

  private leaveLine(): void {
    this.inLine[this.line.shift() as number] = 0;
  }
}
