book:
  in-series: "{series} · Volume {volume}"
  design:
    number: No. {number}
    chapter: Chapter {number}
    case: Case {number}
    file: File {number}
  column-key: "{key} = {item}"
