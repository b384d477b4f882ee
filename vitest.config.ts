import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

/** These start Astro, a browser or the command, or make many puzzles or pages. `npm run test:quick` leaves them out. */
const SLOW = [
  "tests/{publish,cli,project,api}/**/*.test.ts",
  "tests/**/*{browser,pictures}.test.ts",
  "tests/book/{typeset,designs,own,illustrated,cover/front}.test.ts",
  "tests/generate/{pinned,devices}.test.ts",
  "tests/solve/{opinions,verdict,deduce/explain,prove/prove}.test.ts",
  "tests/words/{faults,plain}.test.ts",
];

export default defineConfig({
  test: {
    maxWorkers: Math.min(4, availableParallelism()),
    // The limits only catch a hang: no test asserts on time.
    testTimeout: 300_000,
    hookTimeout: 600_000,
    projects: [
      { extends: true, test: { name: "quick", include: ["tests/**/*.test.ts"], exclude: SLOW } },
      { extends: true, test: { name: "slow", include: SLOW, globalSetup: "tests/support/site-home.ts" } },
    ],
  },
});
