export:
  facts-of: "{item}（{facts}）"
  item: "{item}：{details}"
  culprit: "作案者：{name}"
book:
  worksheet:
    origin: "种子：{seed}。重新生成这套练习：{command}"
cover:
  volume: "第 {number} 册"
