import { defineConfig } from "vitest/config";

if (process.env.POSTGRES_CTL === undefined)
  throw new Error("these tests need their servers: run .ci/postgres");

export default defineConfig({
  test: {
    root: import.meta.dirname,
    globalSetup: "libraries/install.js",
    // They share one server, and some of them restart it.
    fileParallelism: false,
    testTimeout: 120_000,
    hookTimeout: 60_000,
  },
});
