/** The numbers of the pages that lie open together. */
export const spreadAt = (page: number, pages: number): number[] =>
  [page - (page % 2), page - (page % 2) + 1].filter((number) => number >= 1 && number <= pages);
