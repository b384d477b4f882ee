/**
 * Node 20 compiles nearly every function that has run for a moment, such as a parser used once at start-up, and inlines
 * and unrolls much in each. These flags save a third of the CPU time of making puzzles. Later versions have other flags.
 */
export const V8_FLAGS: readonly string[] = process.versions.v8.startsWith("11.")
  ? [
      "--interrupt-budget=600000",
      "--max-inlined-bytecode-size-cumulative=300",
      "--no-turbo-inline-array-builtins",
      "--no-turbo-loop-peeling",
    ]
  : [];
