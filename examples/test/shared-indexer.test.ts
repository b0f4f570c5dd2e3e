import { expect, test } from "vitest";
import { EXPECTED, runExample } from "./cluster.js";

test("the index ends up equal to the content", async () => {
  expect(await runExample("shared-indexer")).toContain(EXPECTED["shared-indexer"]);
});
