book:
  in-series: "{series} · 第 {volume} 册"
  design:
    number: 第 {number} 题
    chapter: 第 {number} 章
    case: 第 {number} 案
    file: 卷宗 {number}
  column-key: "{key} = {item}"
