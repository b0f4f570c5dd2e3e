import type { Machine } from "../cluster/cluster.js";
import type { Commit } from "./merger.js";

/** Asks for twenty merges at once, most of them into one branch, and returns the commit that each made. */
export default function caller({ queue, name }: Machine): Promise<Commit[]> {
  const merges = Array.from({ length: 20 }, (_, n) => {
    const branch = n % 4 === 3 ? "release" : "main";
    return queue.call(
      "merge",
      { branch, change: `change ${n} from ${name}` },
      { key: branch, timeout: 60_000 },
    );
  });
  return Promise.all(merges);
}
