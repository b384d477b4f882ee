title: 自己出题
lede: 选一个主题，或者粘贴你自己的词表。谜题在你的浏览器里生成并验证，你的文字不会发送到任何地方。
noScript: 这个页面在浏览器里生成谜题，因此需要 JavaScript。题库里的谜题不用它也能阅读和打印。
form:
  words: 词语
  fromTheme: 现成的主题
  fromLists: 我自己的词表
  theme: 主题
  variant: 变体
  anyVariant: 任意
  language: 线索的语言
  lists: 你的词表
  example: "姓名\t乐器\t水果\n小安\t长笛\t苹果\n小北\t鼓\t香蕉\n小晨\t二胡\t葡萄\n小丹\t小号\t梨"
  listsHelp: 从电子表格粘贴几列内容，或者用英文逗号分隔输入。每列的第一行是类别名称。各行并不是答案，所以顺序随意。
  found: 找到的词表：{lists}。
  unreadable: 这些词表暂时还不能使用。
  tooSmall: 一道谜题至少需要两列词表，每列至少三项。
  noThemes: 这里没有这种语言的主题。请粘贴你自己的词表。
  offline: 主题加载失败。请检查网络后重试。
  axis: 排序依据
  numbered: 编号的位置
  shape: 谜题
  positions: 位置数
  categories: 类别数
  grade: 难度
  heading: 标题（可不填）
  seed: 随机种子（可不填）
  make: 生成一道谜题
  sheets: 份数
  makeSet: 生成全班练习
work:
  making:
    one: 正在生成谜题……
    other: 正在生成 {count} 道各不相同的谜题……
  cancel: 取消
  cancelled: 已取消。
  failed: 未能生成谜题。
share:
  link: 分享链接
  copy: 复制链接
  copied: 链接已复制。它包含整道谜题，但不含答案。
  selected: 链接已选中，请从输入框中复制。
  download: 下载
  print: 打印
  made: 已验证有且只有一个解。随机种子：{seed}。
  opened: 已验证有且只有一个解。
set:
  ready:
    one: 一份练习及答案
    other: "{count} 份各不相同的练习及答案"
  print: 打印全班练习
handout:
  facts: "{grade} · {size}"
  name: 姓名
  sheet: 第 {number} 份
  key: 答案：{title}
link:
  title: 分享的谜题
  noScript: 谜题打包在本页的网址里，打开它需要 JavaScript。
  opening: 正在打开并验证谜题……
  empty: "这个网址里没有谜题。请向对方索取完整的链接，包括 # 号之后的全部内容。"
  damaged: 这个链接已损坏或不完整。请重新索取，并完整复制。
  oversized: 这个链接太大，不像是一道谜题，因此没有打开。
  newer: 这个链接来自本站更新的版本，在这里无法打开。
  unsound: 这个链接里的谜题没有唯一解，因此无法作答。
  slow: 验证这个链接里的谜题耗时太久，因此没有打开。
  failed: 未能打开谜题。请检查网络后刷新页面。
  makeOwn: 自己出一道题
