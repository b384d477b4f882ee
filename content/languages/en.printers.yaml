export:
  facts-of: "{item} ({facts})"
  item: "{item}: {details}"
  culprit: "Culprit: {name}"
book:
  worksheet:
    origin: "Seed: {seed}. To make these sheets again: {command}"
cover:
  volume: "Book {number}"
