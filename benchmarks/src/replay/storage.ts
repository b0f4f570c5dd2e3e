import type { ClusterPlan } from "./cluster-plan.js";

const NOWHERE = -1;

/**
 * Which machine holds each file of each copy: the one that wrote it. A file that no task has written is as near to
 * one machine as to another, and does not count. An operation is O(the task's files).
 */
export class Storage {
  private readonly plan: ClusterPlan;
  private readonly holders: Int16Array;
  /** Scratch space for `bestMachine`, which leaves it all 0. */
  private readonly bytesOn: Float64Array;

  constructor(plan: ClusterPlan, rounds: number) {
    this.plan = plan;
    this.holders = new Int16Array(rounds * plan.sizes.length).fill(NOWHERE);
    this.bytesOn = new Float64Array(plan.nodes);
  }

  /** The machine that holds the most of a task's input bytes, if any holds one. */
  bestMachine(task: number): number | undefined {
    const { plan, holders, bytesOn } = this;
    const first = this.firstFile(task);
    const inputs = plan.inputs[task % plan.inputs.length];
    let best: number | undefined;
    let most = 0;
    for (const file of inputs) {
      const machine = holders[first + file];
      if (machine === NOWHERE) continue;
      bytesOn[machine] += plan.sizes[file];
      if (bytesOn[machine] <= most) continue;
      most = bytesOn[machine];
      best = machine;
    }
    for (const file of inputs) if (holders[first + file] !== NOWHERE) bytesOn[holders[first + file]] = 0;
    return best;
  }

  /** How many of a task's input bytes are on other machines than this one. */
  bytesToFetch(task: number, machine: number): number {
    const { plan, holders } = this;
    const first = this.firstFile(task);
    let bytes = 0;
    for (const file of plan.inputs[task % plan.inputs.length]) {
      const holder = holders[first + file];
      if (holder !== machine && holder !== NOWHERE) bytes += plan.sizes[file];
    }
    return bytes;
  }

  write(task: number, machine: number): void {
    const { plan, holders } = this;
    const first = this.firstFile(task);
    for (const file of plan.outputs[task % plan.outputs.length]) holders[first + file] = machine;
  }

  private firstFile(task: number): number {
    return Math.floor(task / this.plan.inputs.length) * this.plan.sizes.length;
  }
}
