import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages/*,benchmarks,docs,examples}/test/**/*.test.ts"],
    // The memory tests collect garbage on demand.
    execArgv: ["--expose-gc"],
    // By default one core is left idle, which on two cores is half.
    maxWorkers: "100%",
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
