import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages/*,benchmarks,docs,examples}/test/**/*.test.ts"],
    // The memory tests collect garbage on demand.
    execArgv: ["--expose-gc"],
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
