/** As `lists.flat()`, which V8 runs several times more slowly. For hot paths. */
export function flattened<T>(lists: readonly (readonly T[])[]): T[] {
  const all: T[] = [];
  for (const list of lists) for (const entry of list) all.push(entry);
  return all;
}
