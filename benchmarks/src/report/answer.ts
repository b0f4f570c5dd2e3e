import { formatNumber, formatRatio } from "../cli/format.js";
import { geometricMean } from "../harness/statistics.js";
import { BYTES } from "../suites/backends/memory.js";
import { PUSH_AND_SHIFT } from "../suites/backends/targets.js";
import { blocks, suiteLink, table, text } from "./markdown.js";
import { formatRange, type Publication } from "./publication.js";

const RIVALS = ["linkedList", "orderedMap", "flatqueue", "js-sdsl"];

/** Which backend to choose. The advice follows from the structures; every figure is from the results. */
export function answer(publication: Publication): string | undefined {
  if (!publication.suite("backends")) return undefined;
  const results = publication.lookup("backends");
  const ours = (rival: string, workloads = PUSH_AND_SHIFT): number[] =>
    results.speedups(workloads, "twoLevel", rival);
  const overList = ours("linkedList");
  const listAtBest = results.speedups(
    ["in-order", "steady-in-order", "steady-follow-ups"],
    "linkedList",
    "twoLevel",
  );
  const depth = Math.max(...results.sizes("memory-dense"));
  const bytes = (subject: string): string =>
    formatNumber(Math.round(results.figure("memory-dense", subject, depth, BYTES)));
  const mean = (rival: string): string => formatRatio(geometricMean(ours(rival)));

  return blocks(
    `**Use \`twoLevel\`, the default.** It is fast in whatever order tasks arrive. Over ${overList.length} cases of pushing ` +
      `and shifting it is ${mean("orderedMap")} as fast as the map, ${mean("js-sdsl")} as fast as js-sdsl's tree and ` +
      `${mean("flatqueue")} as fast as flatqueue's heap, as geometric means.`,
    [
      "- **`linkedList` suits tasks that arrive in order, or that go to the front.** There it runs at " +
        `${formatRange(listAtBest)} the speed of \`twoLevel\`. When compositions interleave, its push searches: it was up to ` +
        `${formatRatio(Math.max(...overList.filter(Number.isFinite)))} slower, and did not finish ` +
        `${overList.filter((ratio) => ratio === Infinity).length} of the cases within the time budget.`,
      "- **`orderedMap` is for its O(1) `snapshot()`**, not for speed. It copies a path of its tree on every change, and " +
        `holds ${bytes("orderedMap")} bytes a task to \`twoLevel\`'s ${bytes("twoLevel")}.`,
      "- **flatqueue suits a queue that only pushes and pops**, if the composition and an arrival number fit in one 53-bit " +
        `key. It holds ${bytes("flatqueue")} bytes a task, and cannot remove a task or search in order.`,
      "- **denque suits work that needs no order.** A plain FIFO queue is " +
        `${formatRatio(1 / geometricMean(ours("denque")))} as fast as \`twoLevel\`.`,
    ].join("\n"),
  );
}

/** `twoLevel` against each rival, on every timed workload. */
export function winners(publication: Publication): string | undefined {
  const workloads = publication.suite("backends")?.workloads.filter(({ figuresOnly }) => !figuresOnly);
  if (workloads === undefined) return undefined;
  const results = publication.lookup("backends");
  const rows = workloads.map(({ name }) => [
    text(name),
    ...RIVALS.map((rival) => {
      const ratios = results.speedups(name, "twoLevel", rival);
      return ratios.some((ratio) => ratio < 0.995) ? `**${formatRange(ratios)}**` : formatRange(ratios);
    }),
  ]);
  return blocks(
    "How many times as fast `twoLevel` is as each of the others, from its worst depth to its best. **Bold** marks where " +
      `the other wins at some depth. The ${suiteLink("backends")} page describes each workload.`,
    table([["workload", ...RIVALS], ...rows]),
  );
}
