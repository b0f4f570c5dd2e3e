import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { bundle } from "./bundle.js";
import { measureSizes, SIZE_TABLE, SIZES_PAGE } from "./size-table.js";

/** How far a stated size may drift, so that not every change has to restate it. */
const TOLERANCE = 0.25;
const REMEDY = "run `bash .ci/run write-sizes`";

for (const [name, folder] of Object.entries({ twoLevel: "two-level", ladder: "ladder" })) {
  test(`importing only ${name} from dispatchq bundles nothing else`, async () => {
    const { sources } = await bundle(`export { ${name} } from "dispatchq";`);
    const shared = /^packages\/core\/dist\/(bitset|checks|walking-backend)\.js/;
    const folders = sources.filter((file) => !shared.test(file)).map((file) => file.split("/")[1]);
    assert.deepEqual([...new Set(folders)], [folder]);
  });
}

test("a program that does not import ladder bundles none of it", async () => {
  const { sources } = await bundle('export { Dispatcher, Executor, Sequencer, Updater } from "dispatchq";');
  assert.deepEqual(
    sources.filter((file) => file.startsWith("packages/ladder/")),
    [],
  );
});

test("the stated bundle sizes are true", async () => {
  const stated = parse(readFileSync(SIZES_PAGE, "utf8").match(SIZE_TABLE)?.[0] ?? "");
  const measured = parse(await measureSizes());
  assert.deepEqual([...stated.keys()], [...measured.keys()], REMEDY);
  for (const [label, sizes] of measured) {
    const holds = stated.get(label)?.every((size, column) => Math.abs(size / sizes[column] - 1) <= TOLERANCE);
    assert(holds, `${label} is now ${sizes.join(" kB and ")} kB: ${REMEDY}`);
  }
});

function parse(table: string): Map<string, number[]> {
  const rows = [...table.matchAll(/^\| (.+?) +\| +([\d.]+) \| +([\d.]+) \|$/gm)];
  return new Map(rows.map(([, label, ...sizes]) => [label, sizes.map(Number)]));
}
