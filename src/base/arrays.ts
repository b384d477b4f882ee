/** As `lists.flat()`, which V8 runs several times more slowly. For hot paths. */
export function flattened<T>(lists: readonly (readonly T[])[]): T[] {
  const all: T[] = [];
  for (const list of lists) for (const entry of list) all.push(entry);
  return all;
}

/** The whole numbers from 0 that are less than a count. */
export const indices = (count: number): number[] => [...Array(count).keys()];
