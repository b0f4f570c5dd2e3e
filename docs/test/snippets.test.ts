// For one page: npx vitest run docs/test/snippets -t docs/guide/backends.md
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { pages, parse } from "./pages.js";
import { Sandbox, TIME_LIMIT } from "./sandbox.js";
import { snippetsOf } from "./snippets.js";

function sandboxFor(snippets) {
  let sandbox: Sandbox;
  beforeAll(() => {
    sandbox = new Sandbox(snippets);
  });
  afterAll(() => sandbox.remove());
  return (snippet) => sandbox.check(snippet);
}

describe("the docs' code runs as shown:", () => {
  const snippets = pages.flatMap(snippetsOf);
  const check = sandboxFor(snippets);
  for (const snippet of snippets) test.concurrent(snippet.name, () => check(snippet), 2 * TIME_LIMIT);
});

describe("a snippet fails when it", () => {
  const faults = [
    ["prints something else", "console.log(1 + 1); // => 3", /says: 3\s+it printed: +2/],
    ["never reaches a checked line", "if (Date.now() < 0) console.log(1); // => 1", /says: 1/],
    ["has a comment that checks nothing", "Math.max(1, 2); // => 2", /no console.log of its own/],
    ["throws", 'throw new Error("broken");', /exited with 1.*broken/s],
    ["has a type error", 'const count: number = "one";', /snippet\.ts\(2,7\): error TS2322/],
  ].map(([name, code, report]) => {
    const [snippet] = snippetsOf({ path: "page.md", tokens: parse(`~~~ts\n${code}\n~~~`) });
    return { name, snippet, report };
  });
  const check = sandboxFor(faults.map((fault) => fault.snippet));
  for (const { name, snippet, report } of faults)
    test(name, () => expect(check(snippet)).rejects.toThrow(report));
});
