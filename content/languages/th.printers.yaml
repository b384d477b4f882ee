export:
  facts-of: "{item} ({facts})"
  item: "{item}: {details}"
  culprit: "คนร้าย: {name}"
book:
  worksheet:
    origin: "ซีด: {seed} สร้างใบงานชุดนี้อีกครั้งด้วย {command}"
cover:
  volume: "เล่ม {number}"
