import type { ExportFormat } from "./format.ts";

export const dimacs: ExportFormat = {
  // A SAT solver may be given any puzzle. People are given only one with a single answer.
  write: ({ part, file, finished }, { answer }) => part.dimacsOf(file, answer ? finished().stored : undefined),
  recognises: (text) => /^c .*\nc Each variable below is true when/.test(text),
};
