/** Past these, input is refused. They stand well above what people bring. */
export const LIMITS = {
  /** Positions in a puzzle, and categories besides the axis. */
  positions: 8,
  categories: 8,
  /** Cells along each side of a floor plan, at most and at least, and the things on it. */
  planSide: 12,
  leastPlanSide: 4,
  things: 500,
  /** Puzzles in a collection. */
  count: 100_000,
  /** Worksheets in a class set. */
  worksheets: 1000,
  /** Clues in a puzzle, and the parts of all its compound clues together. */
  clues: 300,
  clueParts: 2000,
  /** How deep compound clues may nest. */
  nesting: 12,
  /** Parts of one `count` clue, and traits of one category. */
  counted: 100,
  traits: 100,
  /** How far from zero an item's value, a factor in a sum and its total may be. Within these, sums are exact. */
  value: 100_000_000,
  factor: 100,
  total: 10_000_000_000,
  /** Decimal places in a value or a total, and in a factor. */
  valueDecimals: 3,
  factorDecimals: 2,
  /** A proof gives up after the SAT solver has propagated this many values. */
  proofWork: 6_000_000,
  /** The independent checker gives up after trying this many placings of clues' items. */
  searchWork: 100_000_000,
  /** Characters in the name of an item or category. */
  nameLength: 80,
  /** Characters in a title, story, clue or seed. */
  textLength: 5000,
  /** Values in a YAML text with its aliases written out, and how deep its lists and groups may nest. */
  values: 100_000,
  depth: 64,
  /** Bytes in a JSON Lines file, and in any other file that we read as data. */
  linesFileBytes: 64 * 1024 * 1024,
  fileBytes: 2 * 1024 * 1024,
  /** Bytes in an HTML template, header or footer. */
  templateBytes: 512 * 1024,
} as const;
