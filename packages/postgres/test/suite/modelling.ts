import { expect, test } from "vitest";
import { History } from "../model/history.js";
import { range, setUp } from "./harness.js";
import { LEFT_OVER } from "./invariants.js";

/** `SEED` and `HISTORIES` choose others, for a longer search. */
export function modelling(source) {
  const { SEED = 1, HISTORIES = "url" in source ? 12 : 3 } = process.env;
  test.for(range(Number(HISTORIES)).map((n) => Number(SEED) + n))(
    "history %i of every feature on three workers goes as the model says",
    async (seed) => {
      const context = await setUp(source);
      await new History(context, seed).play(120);
      expect(await context.sql(LEFT_OVER)).toEqual([]);
    },
  );
}
