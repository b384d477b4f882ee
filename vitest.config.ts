import { defineConfig } from "vitest/config";

export default defineConfig({
  // The limits only catch a hang: no test asserts on time.
  test: { include: ["tests/**/*.test.ts"], testTimeout: 300_000, hookTimeout: 600_000 },
});
