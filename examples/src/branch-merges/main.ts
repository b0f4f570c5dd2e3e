// Callers on any machine queue branch updates and wait for the result, while workers drain each branch in order.
//
// A merge reads the branch's head and writes a new commit on top. The branch's name is the job's key, so no two
// merges of a branch ever race: there is no compare-and-swap loop, and no caller is told to try again. Merges
// that arrive while a branch is busy form its next batch, so a contended branch needs fewer writes, not more.
import { withCluster } from "../cluster/cluster.js";
import type { Commit } from "./merger.js";

await withCluster(async ({ queue, schema, start, stop }) => {
  await queue.transaction((client) =>
    client.query(`
      create table ${schema}.commits (
        branch text, height integer, change text, job bigint unique, primary key (branch, height)
      )`),
  );

  const merger = new URL("merger.js", import.meta.url);
  const caller = new URL("caller.js", import.meta.url);
  const mergers = ["merger-1", "merger-2"].map((name) => start(merger, name));
  const callers = ["caller-1", "caller-2", "caller-3"].map((name) => start<Commit[]>(caller, name));
  const commits = (await Promise.all(callers)).flat();
  stop();
  await Promise.all(mergers);

  for (const branch of new Set(commits.map((commit) => commit.branch))) {
    const heights = commits.filter((commit) => commit.branch === branch).map(({ height }) => height);
    const linear = heights.sort((a, b) => a - b).every((height, index) => height === index + 1);
    console.log(
      `${branch}: ${heights.length} merges, ${linear ? "each on top of the last" : "with a fork or a gap"}`,
    );
  }
});
