export:
  facts: "{grade} · {size}"
  category: "{name}：{items}"
  between: "、"
  betweenCommas: ；
  clues: 线索
  answer: 答案
  reply: "{question}{reply}"

book:
  contents: 目录
  introduction: 前言
  notes: 草稿
  cover-of: 《{title}》的封面
  published-by: 出版：{publisher}
  isbn: ISBN {isbn}
  colophon: 本书的每一道谜题都已经过证明，有且只有一个答案。
  size: "{positions} × {categories}"
  puzzles:
    one: 第 {from} 题
    other: 第 {from}–{to} 题
  run: "{range}（{size}）"
  page-number: "{page}"
  between-items: 、
  key-row: "{first}：{rest}"
  reply: "{question}答：{answer}"
  see:
    puzzle: 题目 {page} 页
    hint: 提示 {page} 页
    solution: 详解 {page} 页
    answer: 答案 {page} 页
  hints:
    title: 提示
    lede: 每条提示只指出突破口，剩下的留给你自己发现。看提示之前，先把线索直接给出的信息标好。
  solutions:
    title: 详解
    lede: 这里一步一步给出每道题的一种解法。你的解法也许不同，但同样正确。括号里的数字是线索的编号。
  answers:
    title: 答案
    lede: 表中同一行的各项彼此相配。
  how:
    rules: 题目里列出的每一项都恰好用一次，不重复，也不遗漏。答案只有一个，不用猜，也用不到题目以外的知识。
    marks-title: 网格与表格
    grid: 网格中的每一格对应两项。两项不可能相配就打叉，一定相配就打钩。粗线把网格分成若干区块。在一个区块里，每行、每列都只有一个钩，所以打钩之后，同一行、同一列的其余格子都可以打叉。
    table: 表格中的每一格对应答案的一部分。先用铅笔写下还有可能的选项，再逐个划掉，直到只剩一个。表格适合关于一排位置的谜题，也适合大得画不下网格的谜题。
    figures: 每幅图是走完一步之后的网格。这一步确定的格子带有底色。
    answer: 最后把打钩的结果抄进表格，问题就有了答案：{answer}。
    done: 最后把打钩的结果抄进表格，这道题就解完了。
    words-title: 线索的含义
    order: “紧挨着”表示中间没有间隔；只说“左边”“前面”或“某处”，则远近不限。
    next: “相邻”可以在任何一侧。左右以你看书时的方向为准。
    either: “要么……要么……”表示其中有一个成立；“既不……也不……”表示两个都可以排除。
    several: 一条线索可能同时说了几件事。每一件都成立，请逐一标出。
  worksheet:
    title: 逻辑谜题
    name: 姓名
    date: 日期
    key: 教师用答案

cover:
  subtitle: 一支铅笔就能解的逻辑谜题
  unit:
    one: 道谜题
    other: 道谜题
  grades: "从{from}到{to}"
  answers: 附全部答案
  largePrint: 大字版
  headline: 你能推出谁是谁吗？
  blurb:
    one: 几条线索，一张空表，答案只有一个。仔细读题，排除不可能的情况，真相就会一步步浮现。
    other: 几条线索，一张空表，答案只有一个。仔细读题，排除不可能的情况，真相就会一步步浮现。这{count}道谜题不考常识，也不靠运气，只需要一支铅笔和清晰的头脑。
  sample: 先来试一题
  moreClues:
    one: 最后一条线索见书内。
    other: 其余{count}条线索见书内。
  proved: 每道题都只有一个答案
  guide: 附解题入门指南
  key: 书末附全部答案
