import { hearNotes } from "../../src/base/text/notes.ts";

/** The notes that readers give during some work. */
export async function notesOf(work: () => unknown): Promise<string[]> {
  const notes: string[] = [];
  hearNotes((note) => notes.push(note));
  try {
    await work();
  } finally {
    hearNotes(undefined);
  }
  return notes;
}
