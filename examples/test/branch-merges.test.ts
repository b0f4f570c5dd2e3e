import { expect, test } from "vitest";
import { EXPECTED, runExample } from "./cluster.js";

test("each caller's merge lands on top of the last", async () => {
  expect(await runExample("branch-merges")).toContain(EXPECTED["branch-merges"]);
});
