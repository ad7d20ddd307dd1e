import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    // The default leaves one core idle, which is half of a small machine.
    maxWorkers: "100%",
    // No test is timed; this only ends one that hangs.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
