// Readers of files lie deep below the commands, and behind caches, so their notes go by this one way round.

export type Hearer = (note: string) => void;

let listener: Hearer | undefined;
let findHearer = (): Hearer | undefined => undefined;

/** A file that is read twice is noted once. */
export function hearerFor(show: Hearer): Hearer {
  const given = new Set<string>();
  return (note) => {
    if (given.has(note)) return;
    given.add(note);
    show(note);
  };
}

/** Says who shows the notes from now on. Until then, nobody does. */
export function hearNotes(show: Hearer | undefined): void {
  listener = show && hearerFor(show);
}

/** For work that overlaps other work, and so has a hearer of its own. */
export function findHearerBy(find: typeof findHearer): void {
  findHearer = find;
}

/** Tells the user that a file may not have been read as they meant it. */
export const giveNote = (note: string): void => (findHearer() ?? listener)?.(note);
