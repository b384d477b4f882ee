/**
 * Node 20 compiles nearly every function that has run for a moment, such as a parser used
 * once at start-up, and on two cores that takes a fifth of the time from the work. Later versions have no such flag.
 */
export const V8_FLAGS: readonly string[] = process.versions.v8.startsWith("11.") ? ["--interrupt-budget=600000"] : [];
