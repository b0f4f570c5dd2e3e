import { checkBackend } from "@dispatchq/conformance";
import { expect, test } from "vitest";
import { ladder } from "../src/index.js";

test("ladder keeps the Backend contract", async () => {
  await expect(checkBackend(ladder)).resolves.toMatchObject({ releaseChecked: true });
});
