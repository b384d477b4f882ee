book:
  in-series: "{series} · เล่ม {volume}"
  design:
    number: ข้อ {number}
    chapter: บทที่ {number}
    case: คดีที่ {number}
    file: แฟ้มที่ {number}
  column-key: "{key} = {item}"
