import { checkBackend } from "@dispatchq/conformance";
import { expect, test } from "vitest";
import { twoLevel } from "../src/index.js";

test("twoLevel keeps the Backend contract", async () => {
  await expect(checkBackend(twoLevel)).resolves.toMatchObject({ releaseChecked: true });
});
