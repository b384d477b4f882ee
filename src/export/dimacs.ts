import { answerOf } from "../puzzle/stored.ts";
import { dimacsOf } from "../solve/prove/dimacs.ts";
import type { ExportFormat } from "./format.ts";

export const dimacs: ExportFormat = {
  // A SAT solver may be given any puzzle. People are given only one with a single answer.
  write: ({ file, finished }, { answer }) => dimacsOf(file, answer ? answerOf(finished().stored) : undefined),
  recognises: (text) => /^c .*\nc Each variable below is true when/.test(text),
};
