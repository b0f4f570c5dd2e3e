import { defineConfig } from "vitest/config";

if (process.env.CHROMIUM === undefined || process.env.DATABASE_URL === undefined)
  throw new Error("these tests need Chromium and a server: run `bash .ci/run dashboard`");

export default defineConfig({
  test: {
    root: import.meta.dirname,
    fileParallelism: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000, interval: 100 } },
  },
});
