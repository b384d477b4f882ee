/** Ends the process, and tells the one that started it why. */
export function fail(error: Error & Record<string, unknown>): Promise<never> {
  const { name, message, stack, code, problem, remedy } = error;
  return new Promise(() => process.send!({ name, message, stack, code, problem, remedy }, () => process.exit(1)));
}
