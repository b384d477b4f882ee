// Readers of files lie deep below the commands, and behind caches, so their notes go by this one way round.

let listener: ((note: string) => void) | undefined;
const given = new Set<string>();

/** Says who shows the notes from now on. Until then, nobody does. */
export function hearNotes(show: ((note: string) => void) | undefined): void {
  listener = show;
  given.clear();
}

/** Tells the user that a file may not have been read as they meant it. A file that is read twice is noted once. */
export function giveNote(note: string): void {
  if (!listener || given.has(note)) return;
  given.add(note);
  listener(note);
}
