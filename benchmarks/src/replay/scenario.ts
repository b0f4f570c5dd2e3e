import { UserError } from "../cli/user-error.js";
import { sum } from "../harness/statistics.js";
import { type ClusterPlan, longestFetching, type Machines, planCluster } from "./cluster-plan.js";
import { MAX_HORIZON_SECONDS, MAX_TASKS } from "./limits.js";
import { countParents, type Data, type Workflow } from "./workflow.js";

/** Whole numbers of up to 15 digits add exactly, and survive the trip from decimal text and back. */
const CLOCK_DIGITS = 15;
/** The greatest power of ten that a number holds exactly. */
const FINEST_CLOCK = 22;

/**
 * Everything that one replay needs, laid out flat.
 *
 * A round is one copy of each workflow, in order. The tables describe one round's tasks, and task `i` of round `r`
 * is number `r × tasksPerRound + i`. Times are whole ticks, so that 0.1 + 0.2 ties with 0.3.
 */
export interface Scenario {
  engines: number;
  rounds: number;
  ticksPerSecond: number;
  /** When each copy arrives, ascending. A copy's index is its composition. */
  arrivals: Float64Array;
  /** For each workflow, its tasks that have no parent. */
  roots: number[][];
  runtimes: Float64Array;
  parentCounts: Int32Array;
  workflowOf: Int32Array;
  /** Task `i`'s children are `children[childrenStart[i]]` up to `children[childrenStart[i + 1]]`. */
  childrenStart: Int32Array;
  children: Int32Array;
  /** Without this, the engines are all alike and no data moves. */
  cluster?: ClusterPlan;
}

export interface Load {
  /** Of each workflow. */
  copies: number;
  engines: number;
  /** The second at which a copy arrives. It is called once for each copy, in order. */
  arrival(copy: number): number;
  /** The workflows must have been read with their data. */
  machines?: Machines;
}

export function createScenario(
  workflows: Workflow[],
  { copies, engines, arrival, machines }: Load,
): Scenario {
  const tasks = copies * sum(workflows.map(({ runtimes }) => runtimes.length));
  if (tasks > MAX_TASKS) {
    throw new UserError(`--copies ${copies} makes ${tasks} tasks, over the limit of ${MAX_TASKS}`);
  }
  const seconds = workflows.flatMap(({ runtimes }) => runtimes);
  const arrivals = Float64Array.from({ length: copies * workflows.length }, (_, copy) => arrival(copy));
  const cluster =
    machines &&
    planCluster(
      workflows.map(({ data }) => data as Data),
      copies,
      machines,
    );
  const work = sum(seconds) + (cluster ? longestFetching(cluster) : 0);
  const ticksPerSecond = chooseClock(arrivals[arrivals.length - 1] + copies * work, cluster !== undefined);
  const toTicks = (time: number): number => Math.round(time * ticksPerSecond);

  const children: number[][] = [];
  const workflowOf: number[] = [];
  for (const [index, workflow] of workflows.entries()) {
    const offset = children.length;
    for (const list of workflow.children) {
      children.push(list.map((child) => child + offset));
      workflowOf.push(index);
    }
  }
  const parentCounts = countParents(children);
  const roots: number[][] = workflows.map(() => []);
  const childrenStart = new Int32Array(children.length + 1);
  for (const [task, list] of children.entries()) {
    childrenStart[task + 1] = childrenStart[task] + list.length;
    if (parentCounts[task] === 0) roots[workflowOf[task]].push(task);
  }
  return {
    engines,
    rounds: copies,
    ticksPerSecond,
    arrivals: arrivals.map(toTicks),
    roots,
    runtimes: Float64Array.from(seconds, toTicks),
    parentCounts,
    workflowOf: Int32Array.from(workflowOf),
    childrenStart,
    children: Int32Array.from(children.flat()),
    cluster,
  };
}

export function taskCount({ rounds, runtimes }: Scenario): number {
  return rounds * runtimes.length;
}

/** The most ticks a second at which no time up to the horizon loses a digit. */
function chooseClock(horizon: number, fetching: boolean): number {
  if (horizon > MAX_HORIZON_SECONDS) {
    const span = `${horizon.toExponential(1)} simulated seconds`;
    throw new UserError(
      `the replay could span ${span}, over the limit of ${MAX_HORIZON_SECONDS.toExponential()}; lower --copies or --every${fetching ? ", or raise --bandwidth" : ""}`,
    );
  }
  return Number(`1e${Math.min(FINEST_CLOCK, Math.floor(CLOCK_DIGITS - Math.log10(horizon)))}`);
}
