import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "./pages.js";

const codesIn = (path, pattern) => readFileSync(join(ROOT, path), "utf8").match(pattern).sort();

test("the errors page has a row for each code", () => {
  const declared = codesIn("packages/core/src/errors.ts", /(?<=")ERR_\w+/g);
  expect(codesIn("docs/reference/errors.md", /(?<=^\| `)ERR_\w+/gm)).toEqual(declared);
});
