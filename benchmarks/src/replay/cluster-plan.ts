import { describe } from "@dispatchq/core";
import { UserError } from "../cli/user-error.js";
import { sum } from "../harness/statistics.js";
import { MAX_DATA_FILES } from "./limits.js";
import type { Data } from "./workflow.js";

export interface Machines {
  nodes: number;
  /** Bytes a second, for each task that fetches. */
  bandwidth: number;
  /** Tasks whose names start with this need the second type of engine. */
  special?: string;
}

/** The machines, and one round's files. Tasks are numbered as in the scenario, and files likewise. */
export interface ClusterPlan {
  nodes: number;
  bandwidth: number;
  /** Whether each task needs the second type of engine. */
  special: boolean[];
  sizes: number[];
  inputs: number[][];
  outputs: number[][];
}

export function planCluster(
  all: Data[],
  copies: number,
  { nodes, bandwidth, special }: Machines,
): ClusterPlan {
  const sizes = all.flatMap((data) => data.sizes);
  if (copies * sizes.length > MAX_DATA_FILES) {
    throw new UserError(
      `--copies ${copies} makes ${copies * sizes.length} files, over the limit of ${MAX_DATA_FILES}`,
    );
  }
  const names = all.flatMap((data) => data.names);
  const isSpecial = names.map((name) => special !== undefined && name.startsWith(special));
  if (special !== undefined && !isSpecial.includes(true)) {
    throw new UserError(
      `--special ${describe(special)} starts no task's name; the first is named ${describe(names[0])}`,
    );
  }

  function renumber(key: "inputs" | "outputs"): number[][] {
    let next = 0;
    return all.flatMap((data) => {
      const offset = next;
      next += data.sizes.length;
      return data[key].map((files) => files.map((file) => file + offset));
    });
  }

  return {
    nodes,
    bandwidth,
    special: isSpecial,
    sizes,
    inputs: renumber("inputs"),
    outputs: renumber("outputs"),
  };
}

/** The seconds that one round would spend on fetching, if no input were ever local. */
export function longestFetching({ inputs, sizes, bandwidth }: ClusterPlan): number {
  return sum(inputs.flat().map((file) => sizes[file])) / bandwidth;
}
