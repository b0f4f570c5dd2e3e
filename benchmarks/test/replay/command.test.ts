import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { runNode, scratchFolder } from "../run-node.js";
import { DIAMOND, document, GATHER } from "./documents.js";

const folder = scratchFolder();
const start = (...args: string[]) => runNode("dist/replay/main.js", folder, args);
const save = (name: string, text: string) => writeFileSync(join(folder, name), text);

const diamond = JSON.stringify(document(DIAMOND), null, 2);
save("windows file.json", `\uFEFF${diamond.replaceAll("\n", "\r\n")}`);
save("diamond.json", diamond);
save("broken.json", diamond.replace('"id"', "\n\u001b[2Jid"));
save("gather.json", JSON.stringify(GATHER));
save("negative.json", JSON.stringify(GATHER).replace("240", "-240"));
save("empty.json", "");
save("cycle.json", JSON.stringify(document([["a", 1, "a"]])));

describe.concurrent("npm start", () => {
  test("replays the sample, and says how much sooner requests finish and what prefer saves", async () => {
    const { code, stdout } = await start();
    expect(code).toBe(0);
    expect(stdout.match(/^ +(oldest-first|fifo|capped-fifo) /gm)).toHaveLength(10);
    expect(stdout).toMatch(/With prefer, engines move [\d,.]+× fewer bytes.*\nIndexed takes cost/);
    expect(stdout).toMatch(/Oldest-first finishes requests 1\.9\d× sooner/);
    expect(stdout).toMatch(/With at most \d+ requests under way, the best cap for this load, FIFO is/);
  });

  test("prints only JSON, from files in the user's folder, with a byte-order mark and CRLF", async () => {
    const { code, stdout, stderr } = await start(
      "windows file.json",
      "diamond.json",
      "--copies=5",
      "--engines",
      "1",
      "--json",
    );
    expect([code, stderr]).toEqual([0, ""]);
    const nsPerTask = expect.toSatisfy((ns) => ns > 0);
    const same = { order: "oldest-first", meanSeconds: 6.05, p99Seconds: 11, makespanSeconds: 11, nsPerTask };
    expect(JSON.parse(stdout)).toEqual({
      results: [
        { backend: "twoLevel", ...same },
        { backend: "ladder", ...same },
        { backend: "orderedMap", ...same },
        { backend: "linkedList", ...same },
        {
          backend: "twoLevel",
          order: "fifo",
          meanSeconds: 10.55,
          p99Seconds: 11,
          makespanSeconds: 11,
          nsPerTask,
        },
        { backend: "twoLevel", ...same, order: "capped-fifo", cap: 1 },
      ],
    });
  });

  test("with --nodes, each row says whether engines prefer, and how many bytes moved", async () => {
    const flags = "--copies 1 --engines 2 --nodes 2 --bandwidth 1e2 --backends twoLevel --json";
    const { results } = JSON.parse((await start("gather.json", ...flags.split(" "))).stdout);
    expect(results).toMatchObject([
      { order: "oldest-first", prefer: false, movedBytes: 300, meanSeconds: 6 },
      { order: "fifo", prefer: false, movedBytes: 300, meanSeconds: 6 },
      { order: "capped-fifo", prefer: false, movedBytes: 300, meanSeconds: 6 },
      { order: "oldest-first", prefer: true, movedBytes: 100, meanSeconds: 4 },
      { order: "fifo", prefer: true, movedBytes: 100, meanSeconds: 4 },
      { order: "capped-fifo", prefer: true, movedBytes: 100, meanSeconds: 4 },
    ]);
  });

  test("--cap replays that cap, and does not call it the best", async () => {
    const { stdout } = await start(
      ..."diamond.json --copies 8 --engines 1 --backends ladder --cap 4".split(" "),
    );
    expect(stdout).toMatch(/With at most 4 requests under way, FIFO is 1\.\d+× slower than oldest-first/);
  });

  test("claims no gain when nothing queues", async () => {
    const { stdout } = await start(
      "diamond.json",
      "--every",
      "1.1",
      "--engines",
      "2",
      "--backends",
      "orderedMap",
    );
    expect(stdout).toContain("one arriving every 1.1 s (50% load)");
    expect(stdout).toContain("Requests finish as soon in either order");
    expect(stdout).not.toContain("linkedList");
  });

  test("--help lists the flags and the limits", async () => {
    const { code, stdout } = await start("--help");
    expect(code).toBe(0);
    expect(stdout).toMatch(/--copies N.*--engines N.*--every SECONDS.*--json.*Limits:/s);
  });

  test.for([
    ["diamond.json broken.json", "broken.json: it is not valid JSON"],
    ["empty.json", "empty.json: it is not valid JSON"],
    ["cycle.json --json", "cycle.json: the tasks form a cycle"],
    ["absent.json", "absent.json: it cannot be read: no such file"],
    ["--copy 3", "Unknown option '--copy'"],
    ["--copies", "--copies"],
    ["--copies 1e12", '--copies must be a whole number from 1 to 1000000; got "1e12"'],
    ["--cap 0", "--cap must be a whole number from 1"],
    ["--engines 0", "--engines must be a whole number from 1"],
    ["--every -1", '--every must be a number of seconds from 0 to 1000000000; got "-1"'],
    ["--every=", 'got ""'],
    ["negative.json --nodes 2", 'negative.json: file "c" has a negative size'],
    ["--nodes 0", "--nodes must be a whole number from 1"],
    ["--nodes 33", "--nodes 33 is more than --engines 32"],
    ["--nodes 2 --bandwidth 0", "--bandwidth must be a whole number from 1"],
    ["--nodes 2 --bandwidth 1 --copies 9000", "or raise --bandwidth"],
    ["--nodes 2 --special gpu", `--special "gpu" starts no task's name`],
    ["--special caption", "--special needs --nodes"],
    ["--backends heap", "--backends must list some of twoLevel"],
    [`${"diamond.json ".repeat(5)}--copies 1000000`, "diamond.json: --copies 1000000 makes 25000000 tasks"],
    ["diamond.json --every 1e9 --copies 5000", "lower --copies or --every"],
  ])("refuses %s in one line", async ([args, cause]) => {
    const { code, stdout, stderr } = await start(...args.split(" "));
    expect([code, stdout]).toEqual([2, ""]);
    expect(stderr).toContain(cause);
    expect(stderr).toMatch(/^replay: \P{Cc}+\n$/u);
  });
});
