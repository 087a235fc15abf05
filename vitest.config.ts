import { defineConfig } from "vitest/config";

export default defineConfig({
  // Some tests run compilers, emulators and browsers; the limits only catch hangs.
  test: { include: ["test/**/*.test.ts"], maxWorkers: 2, testTimeout: 180_000, hookTimeout: 300_000 },
});
