import { expect, test } from "vitest";
import { standing } from "../../src/harness/run-suite.js";

test("of two turns the faster stands, but a failure is never hidden", () => {
  const [fast, slow] = [10, 20].map((ns) => ({ status: "ok", ns }));
  const [failed, overBudget] = [{ status: "failed" }, { status: "over budget" }];
  expect([standing(undefined, slow), standing(slow, fast), standing(fast, slow)]).toEqual([slow, fast, fast]);
  expect([standing(slow, overBudget), standing(fast, failed)]).toEqual([slow, failed]);
});
