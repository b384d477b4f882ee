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
