import { describe, expect, test } from "vitest";
import { EXPECTED, runExample } from "../../../examples/test/cluster.js";
import { ROUTES } from "./routes.js";

describe.each(ROUTES)("%s", (_, url) => {
  test.for(Object.keys(EXPECTED))("the example %s runs as several processes", async (name) => {
    const output = await runExample(name, url);
    expect(output).toContain("Each machine is a process.");
    expect(output).toContain(EXPECTED[name]);
  });
});
