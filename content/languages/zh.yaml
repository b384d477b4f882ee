name: 简体中文

# The slots are those of en.yaml. `counter` and `one` are the measure words of a place and of a person.
grammar:
  numbers: [一, 两, 三, 四, 五, 六, 七, 八, 九]
  ordinals: [第一, 第二, 第三, 第四, 第五, 第六, 第七, 第八]
  space: ""
  stop: 。
  list: { between: 、, last: 和 }
  either: "{a}或{b}"
  places: { one: "{n}{counter}{place}", other: "{n}{counter}{place}" }
  minutes: { one: "{n}分钟", other: "{n}分钟" }
  hours: { one: "{n}小时", other: "{n}小时" }
  years: { one: "{n}年", other: "{n}年" }
  units: [元, 块, 岁, 分, 分钟, 秒, 小时, 天, 米, 厘米, 千米, 公里, 克, 千克, 公斤, 斤, 页, 个, 本, 次]
  words: { person: 人, one: 个, which: 谁, place: 位置, counter: 个, verb: "" }
  once: 每{one}{person}的各项情况都不相同，列出的每一项只用一次。
  ask: "{which}{a.is}？"
  askAxis: "{a}对应哪{counter}{place}？"
  derived: { who: "{phrase}的{person}", is: "是{phrase}", isNot: "不是{phrase}" }

  sentences:
    same: ["{a}{b.is}。", "{a}{b.is}。", "{a.name}就是{b}。"]
    different: ["{a}{b.isNot}。", "{a}{b.isNot}。", "{a.name}不是{b}。"]
    neither: ["{b}和{c}都{a.isNot}。", "{a}{b.isNot}，也{c.isNot}。"]
    allDifferent: ["{list}是{n}{one}不同的{person}。", "下面说的是{n}{one}不同的{person}：{list}。"]
    either:
      - "{a}要么{b.is}，要么{c.is}，两者只有一个成立。"
      - "{a}或者{b.is}，或者{c.is}，但两者不同时成立。"
      - "{a}要么是{b.name}，要么是{c}，两者只有一个成立。"
    eitherOf: ["{a}要么{b.is}，要么{c.is}。", "{b}和{c}之中，有一{one}{a.is}。"]
    pairs:
      - "{a}和{b}不是同一{one}{person}：其中一{one}{c.is}，另一{one}{d.is}。"
      - "{a}和{b}是两{one}不同的{person}，其中一{one}{c.is}，另一{one}{d.is}。"

  axes:
    row:
      rule: 面朝这一排看，{place}从左到右依次编为1号到{last}号。
      listed: 从左到右，{place}依次是{list}。
      who: "{verb}在{item}号{place}的{person}"
      is: "{verb}在{item}号{place}"
      isNot: 不{verb}在{item}号{place}
      mention: "{item}号{place}"
      sentences:
        before: ["{a}{verb}在{b}左边的某处，不一定相邻。", "{b}{verb}在{a}右边的某处，不一定相邻。"]
        between:
          - "{b}{verb}在{a}右边的某处，又在{c}左边的某处。"
          - 从左到右依次是{a}、{b}、{c}，不一定相邻。
        directly: ["{a}{verb}在{b}的左边，而且紧挨着。", "{b}{verb}在{a}的右边，而且紧挨着。"]
        offset: ["{a}{verb}在{b}的左边，中间正好隔着{inner}。", "{b}{verb}在{a}的右边，中间正好隔着{inner}。"]
        nextTo: ["{a}和{b}紧挨着，左右不定。", "{a}紧挨着{b}，可能在左边，也可能在右边。"]
        apart: ["{a}和{b}中间正好隔着{inner}，左右不定。", "{a}{verb}在{b}的左边或右边，中间正好隔着{inner}。"]
        end: ["{a}{verb}在最左边或最右边。", "{a}{verb}在这一排的某一端。"]
        odd: ["{a}{verb}在单号{place}。", "{a}所在{place}的编号是奇数。"]
        even: ["{a}{verb}在双号{place}。", "{a}所在{place}的编号是偶数。"]

    floor:
      words: { place: 楼, counter: 层 }
      rule: 最下面是1楼，最上面是{last}楼。
      listed: 从下到上，各层依次是{list}。
      who: "{verb}在{item}楼的{person}"
      is: "{verb}在{item}楼"
      isNot: 不{verb}在{item}楼
      mention: "{item}楼"
      sentences:
        before: ["{a}{verb}在{b}下面的某一层，不一定相邻。", "{b}{verb}在{a}上面的某一层，不一定相邻。"]
        between: ["{b}{verb}在{a}上面的某一层，又在{c}下面的某一层。", "从下到上依次是{a}、{b}、{c}，不一定相邻。"]
        directly: ["{a}的楼层正好比{b}低一层。", "{b}的楼层正好比{a}高一层。"]
        offset: ["{a}的楼层正好比{b}低{gap}。", "{b}的楼层正好比{a}高{gap}。"]
        nextTo: ["{a}和{b}的楼层紧挨着，上下不定。", "{a}的楼层正好比{b}高一层或低一层。"]
        apart: ["{a}和{b}的楼层正好相差{gap}，上下不定。", "{a}的楼层正好比{b}高{gap}或低{gap}。"]
        end: ["{a}{verb}在最高层或最低层。", "{a}不是在最上面一层，就是在最下面一层。"]
        odd: ["{a}{verb}在单数楼层。", "{a}所在的楼层是奇数。"]
        even: ["{a}{verb}在双数楼层。", "{a}所在的楼层是偶数。"]

    order:
      words: { verb: 排 }
      rule: "{place}从前到后依次编为1号到{last}号。"
      listed: 从前到后，{place}依次是{list}。
      who: "{verb}在{item}号{place}的{person}"
      is: "{verb}在{item}号{place}"
      isNot: 不{verb}在{item}号{place}
      mention: "{item}号{place}"
      sentences:
        before: ["{a}{verb}在{b}前面的某处，不一定相邻。", "{b}{verb}在{a}后面的某处，不一定相邻。"]
        between: ["{b}{verb}在{a}后面的某处，又在{c}前面的某处。", "从前到后依次是{a}、{b}、{c}，不一定相邻。"]
        chain: 从前到后依次是{list}，不一定相邻。
        directly: ["{a}{verb}在{b}前面，而且紧挨着。", "{b}{verb}在{a}后面，而且紧挨着。"]
        offset: ["{a}{verb}在{b}前面，中间正好隔着{inner}。", "{b}{verb}在{a}后面，中间正好隔着{inner}。"]
        nextTo: ["{a}和{b}紧挨着，谁前谁后不定。", "{a}紧挨着{b}，可能在前，也可能在后。"]
        apart: ["{a}和{b}中间正好隔着{inner}，谁前谁后不定。", "{a}{verb}在{b}的前面或后面，中间正好隔着{inner}。"]
        end: ["{a}{verb}在最前面或最后面。", "{a}不是{verb}在第一，就是{verb}在最后。"]
        odd: ["{a}{verb}在单号{place}。", "{a}所在{place}的编号是奇数。"]
        even: ["{a}{verb}在双号{place}。", "{a}所在{place}的编号是偶数。"]

    time:
      words: { place: 时间 }
      rule: "{place}最早是{first}，最晚是{last}。"
      who: "{place}是{item}的{person}"
      is: 对应{item}
      isNot: 不对应{item}
      sentences:
        before: ["{a}的{place}比{b}早，早多少不定。", "{b}的{place}比{a}晚，晚多少不定。"]
        between: ["{b}的{place}比{a}晚，但比{c}早。", "{b}的{place}比{c}早，但比{a}晚。"]
        chain: 按{place}从早到晚依次是{list}，不一定相邻。
        directly: &timeGap ["{a}的{place}正好比{b}早{gap}。", "{b}的{place}正好比{a}晚{gap}。"]
        offset: *timeGap
        nextTo: &timeApart ["{a}和{b}的{place}正好相差{gap}，先后不定。", "{a}的{place}正好比{b}早{gap}或晚{gap}。"]
        apart: *timeApart
        end: ["{a}的{place}最早或最晚。", "{a}的{place}不是最早的，就是最晚的。"]

    amount:
      words: { place: 数量, less: 少, more: 多 }
      rule: "{place}最{less}是{first}，最{more}是{last}。"
      who: "{place}是{item}的{person}"
      is: 对应{item}
      isNot: 不对应{item}
      sentences:
        before: ["{a}的{place}比{b}{less}。", "{b}的{place}比{a}{more}。"]
        between: ["{b}的{place}比{a}{more}，但比{c}{less}。", "{b}的{place}比{c}{less}，但比{a}{more}。"]
        chain: 按{place}从{less}到{more}依次是{list}，不一定相邻。
        directly: &amountGap ["{a}的{place}正好比{b}{less}{gap}。", "{b}的{place}正好比{a}{more}{gap}。"]
        offset: *amountGap
        nextTo: &amountApart
          - "{a}和{b}的{place}正好相差{gap}，谁{more}谁{less}不定。"
          - "{a}的{place}正好比{b}{more}{gap}或{less}{gap}。"
        apart: *amountApart
        end: ["{a}的{place}最{less}或最{more}。", "{a}的{place}不是最{more}的，就是最{less}的。"]

    price: { like: amount, words: { place: 价格, less: 低, more: 高 } }
    age: { like: amount, words: { place: 年龄, less: 小, more: 大 } }
    value: { like: amount, words: { place: 数值, less: 小, more: 大 } }

  plain:
    axisNames: [位置, 序号, 顺序]
    quoted: “{item}”
    toldApart: "{item}（{category}）"
    numbered: "{category}“{item}”"
    who: 对应{item}的{person}
    is: 对应{item}
    isNot: 不对应{item}
    ask: “{category}”中的哪一项对应{a}？
    askAll: 各项之间是怎样对应的？
    once: 每一项都恰好对应其他每一类中的一项。
    value: “{category}”数值
    headings: { 年龄: 年龄, 价格: 价格, 分数: 分数, 身高: 身高, 重量: 重量, 长度: 长度, 数量: 数量, 距离: 距离 }
    yearHeadings: [年份, 年, 出生年份]
    years: { place: 年份 }
    stories:
      - 下面各类中的项目可以分成{count}组。请根据线索把它们找出来。
      - 这几张清单被打乱了。请根据线索把它们重新分成{count}组。
      - 这些清单里藏着{count}组搭配。你能推理出来吗？
    titles:
      patterns: ["{kind}{puzzle}"]
      words:
        kind: [奇妙的, 有趣的, 神秘的, 巧妙的, 烧脑的, 雨天的, 午后的, 周末的, 课间的, 纸上的, 小侦探的, 意想不到的, 环环相扣的, 错综复杂的,
          扑朔迷离的, 一波三折的, 别出心裁的, 耐人寻味的, 七拼八凑的, 颠三倒四的]
        puzzle: [谜题, 配对, 推理, 挑战, 线索, 难题, 谜团, 清单, 组合, 排列, 考验]
    sentences:
      same: ["{a}{b.is}。", "{a}{b.is}。", "{a.name}和{b}在同一组。"]
      different: ["{a}{b.isNot}。", "{a}{b.isNot}。", "{a.name}和{b}不在同一组。"]
      allDifferent: ["{list}之中，任何两项都不在同一组。", "{list}分别在{n}个不同的组。"]
      either: ["{a}要么{b.is}，要么{c.is}，两者只有一个成立。", "{a}或者{b.is}，或者{c.is}，但两者不同时成立。"]
      pairs:
        - "{a}和{b}不在同一组：其中一个{c.is}，另一个{d.is}。"
        - "{a}和{b}分属两组，一个{c.is}，另一个{d.is}，顺序不定。"
    counting:
      odd: 从{first}数起，{a}排在奇数位（第一、第三……）。
      even: 从{first}数起，{a}排在偶数位（第二、第四……）。
    compound:
      not: 以下说法不成立：{a}。
      notOrder: 以下说法不成立：{a}（两者也可能在同一组）。
      all: 以下说法全部成立：{list}。
      any: 以下说法至少有一个成立：{list}。
      one: 以下说法恰好有一个成立：{list}。
      if: 如果{a}，那么{b}。
      part: 【{a}】
      between: ；

new:
  seed: 种子：{seed}

grades:
  beginner: 入门
  easy: 简单
  medium: 中等
  hard: 困难
  expert: 专家
  beyond-expert: 超越专家

steps:
  space: ""
  sentence: "{text}。"
  list: { comma: "、", pause: "，", and: "{a}和{b}", or: "{a}或{b}", also: "{a}，而且{b}" }
  numbered: "{category}{item}"
  toldApart: "{item}（{category}）"
  same:
    is: "{a}就是{b}"
    isNot: "{a}不是{b}"
    only: "{a}只能是{b}"
  goes:
    is: "{a}对应{b}"
    isNot: "{a}不对应{b}"
    only: "{a}只能对应{b}"
  row:
    in: 在
    is: { one: "{item}{in}{place}", other: "{item}都{in}{place}" }
    isNot: "{item}不{in}{place}"
    neither: "{a}和{b}都不{in}{place}"
    none: "{list}都不{in}{place}"
    only: "{item}只能{in}{place}"
    onlyHere: "只有{item}可能{in}{place}"
    restate:
      before: 根据线索{number}，{a}在{b}左边的某处
      between: 根据线索{number}，{b}在{a}右边的某处，又在{c}左边的某处
      directly: 根据线索{number}，{a}紧挨在{b}的左边
      offset: 根据线索{number}，从{b}向左数第{gap}个位置是{a}
      nextTo: 根据线索{number}，{a}和{b}紧挨着
      apart: 根据线索{number}，{a}和{b}的位置正好相差{gap}
      end: 根据线索{number}，{a}在两端之一
      odd: 根据线索{number}，{a}的位置是单数
      even: 根据线索{number}，{a}的位置是双数
  floor:
    in: 在
    is: { one: "{item}{in}{place}", other: "{item}都{in}{place}" }
    isNot: "{item}不{in}{place}"
    neither: "{a}和{b}都不{in}{place}"
    none: "{list}都不{in}{place}"
    only: "{item}只能{in}{place}"
    onlyHere: "只有{item}可能{in}{place}"
    restate:
      before: 根据线索{number}，{a}在{b}下面的某一层
      between: 根据线索{number}，{b}在{a}上面的某一层，又在{c}下面的某一层
      directly: 根据线索{number}，{a}正好比{b}低一层
      offset: 根据线索{number}，{a}正好比{b}低{gap}层
      nextTo: 根据线索{number}，{a}和{b}正好相差一层
      apart: 根据线索{number}，{a}和{b}正好相差{gap}层
      end: 根据线索{number}，{a}在最高层或最低层
      odd: 根据线索{number}，{a}在单数层
      even: 根据线索{number}，{a}在双数层
  restate:
    either: 根据线索{number}，{a}对应{b}或{c}，但不同时对应两者
    pairs: 根据线索{number}，{a}和{b}之中，一个对应{c}，另一个对应{d}
  quote: 线索{number}说：“{text}”
  byClue: 根据线索{number}，{result}。
  cited: "{fact}（线索{number}）"
  plain: { because: "{uses}，所以{result}。", so: "所以{result}。" }
  again: { because: "{uses}，所以根据线索{number}，{result}。", so: "所以根据线索{number}，{result}。", also: "线索{number}还说明，{result}。" }
  together:
    because: "{uses}，所以要让两条线索同时成立，可知{result}。"
    so: 要让两条线索同时成立，可知{result}。
  onlyLeft: "{item}只剩下{option}可选。"
  leaves: 这样，{item}只剩下{option}可选。
  eliminated: 用排除法可知，{result}。
  pair: "{limit}。这两个选项都被占用了，所以{result}。"
  triple: "{limit}。这三个选项都被占用了，所以{result}。"
  nothingShared: "{limit}，但是{uses}。所以{result}。"
  suppose: 假设{fact}。
  clash: 但是{fact}，两者矛盾。
  noPlace: 但这样一来，{item}就没有位置了。
  noOption: 但这样一来，{item}在“{category}”中就没有可选的了。
  refuted: 所以假设不成立，{fact}。
  markFirst: { one: "先标出线索{list}给出的信息。", other: "先标出线索{list}给出的信息。" }
  noHint: 这道题没有已知的简单起步方法。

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
    lede: 每条提示都是该题真正的第一步。看完之后，请回到题目再试一试。
  solutions:
    title: 详解
    lede: 这里一步一步给出每道题的一种解法。你的解法也许不同，但同样正确。
  answers:
    title: 答案
    lede: 表中同一行的各项彼此相配。
  how:
    marks-title: 网格与表格
    grid: 网格中的每一格对应两项。两项不可能相配就打叉，一定相配就打钩。粗线把网格分成若干区块。在一个区块里，每行、每列都只有一个钩，所以打钩之后，同一行、同一列的其余格子都可以打叉。
    table: 表格中的每一格对应答案的一部分。先用铅笔写下还有可能的选项，再逐个划掉，直到只剩一个。表格适合关于一排位置的谜题，也适合大得画不下网格的谜题。
    figures: 每幅图是走完一步之后的网格。这一步确定的格子带有底色。
    answer: 最后把打钩的结果抄进表格，问题就有了答案：{answer}。
    done: 最后把打钩的结果抄进表格，这道题就解完了。
    words-title: 线索的含义
    order: “紧挨着”表示中间没有间隔；“某处”表示距离不限。
    next: “相邻”可以在任何一侧。哪一端排在最前，题目的故事里都会说明。
    either: “要么……要么……”表示二者之一，不会两者都是。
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

site:
  nav:
    skip: 跳到正文
    main: 主导航
    more: 更多
    languages: 语言
    browse: 浏览
    how-to-solve: 解题方法
    downloads: 谜题书
    make: 自己出题
    feed: 订阅源
  puzzles:
    one: 1 道谜题
    other: "{count} 道谜题"
  clues:
    one: 1 条线索
    other: "{count} 条线索"
  range: "{from} 至 {to}"
  card: "逻辑谜题 · {grade}"
  home:
    eyebrow: 斑马谜题与逻辑网格谜题
    title: 顺着线索，一步步推出答案。
    browse:
      one: 查看谜题
      other: 浏览全部 {count} 道谜题
    first: 从这道题开始
    solve: 解这道题
    collections: 谜题集
    elsewhere: 其他语言的谜题集
    levels: 选择难度
    levels-text: 难度表示要动多少脑筋，规模表示要花多少时间。
    proved-title: 答案唯一
    proved-text: 每道谜题在发布前都经过验证，符合全部线索的答案有且只有一个。
    graded-title: 难度可靠
    graded-text: 难度取决于解题所需的最难的推理方法，与规模大小无关。
    hints-title: 提示讲道理
    hints-text: 卡住了？提示会从你已做的标记出发，告诉你下一步是什么，以及为什么。
    make-title: 自己出一道题
    make-text: 选一个主题，或者粘贴你自己的名字和词语。可以在线玩，可以打印，也可以发给朋友。
  today:
    title: 每日一题
  random:
    title: 随机一题
  pick:
    wait: 正在为你选题……
    failed: 这里暂时无法为你选题，不妨先做这一道。
  collection:
    eyebrow: 谜题集
    start: 从第一题开始
    filter: 筛选与排序
    description:
      one: 一道答案唯一的逻辑谜题。
      other: "{count} 道逻辑谜题，每道都只有一个答案。"
  puzzle:
    number: 第 {number} 题，共 {count} 题
    score: 难度分 {score}
    around: 更多谜题
    previous: 上一题
    next: 下一题
    all: 查看整个谜题集
  browse:
    title: 全部谜题
    of-grade: "{grade}级谜题"
    of-size: "{size} 谜题"
    of-both: "{grade}级 {size} 谜题"
    filters: 筛选条件
    search: 标题
    collection: 谜题集
    size: 规模
    grade: 难度
    theme: 主题
    language: 语言
    status: 进度
    sort: 排序
    any: 全部
    clear: 清除筛选条件
    none: 没有同时符合这些条件的谜题。
    failed: 谜题列表加载失败。请检查网络连接后重试。
  status:
    unsolved: 未解出
    new: 未开始
    started: 进行中
    solved: 已解出
  sort:
    collection: 按谜题集
    easiest: 从易到难
    hardest: 从难到易
    smallest: 从小到大
    largest: 从大到小
    title: 按标题
  pager:
    label: 分页
    previous: 上一页
    next: 下一页
    title: "{title}（第 {page} 页）"
  downloads:
    title: 可打印的谜题书
    lede: 每个谜题集也是一本书，留有动笔的空间，书后附有答案。
    none: 这里还没有谜题书。每道谜题都可以在它自己的页面上打印。
    cover: 《{title}》的封面
    letter: 美式信纸
    file: "{paper} PDF"
    facts: "{pages} 页，{megabytes} MB"
  grades:
    title: 难度说明
    lede: 评定难度时，我们像人一样解题，每一步都用最简单的可行方法。其中最难的一步决定这道题的难度。
    beginner: 每条线索都很直接：两项相配，两项不相配，或者一项紧跟在另一项之后。把读到的标出来，补上一行中的最后一格，再把配对关系传递到别处即可。
    easy: 方法同样简单，但线索的种类更多，例如“相邻”“在前面某处”和“二者之一”。标记多了以后，请把每条线索再读一遍。
    medium: 有些地方需要借助线索间接推理，顺着一连串的比较往下推，或者把关于同一项的两条线索合起来看。
    hard: 还需要发现网格中的规律，例如两项没有任何共同的选项，或者两项只剩下相同的两个选项。
    expert: 至少有一次，直接的推理全部用尽。这时要先假设一个选项，往下推几步，发现矛盾后把它排除。
    beyond-expert: 答案只有一个，但上面的方法都不足以推出它。提示无法带你走到最后。
    size-title: 规模不等于难度
    size-text: 5×4 的谜题有五个位置，以及要与之配对的四个类别。规模越大，用时越长，但推理不一定更难。
    score-title: 难度分
    score-text: 难度分用来给同一难度的谜题排序。它取决于线索、解题所需的步数，以及在最难的地方可走的路有多少。
  solve:
    title: 解题方法
    lede: 每一项都与其他每个类别中的一项相配，而且只配一项。凭线索就能找出全部配对，完全不必猜。
    marks-title: 两种标记
    cross: 叉表示两项不相配。
    tick: 钩表示两项相配。打钩之后，这个区块里同一行、同一列的其余格子都可以打叉。
    table: 关于一排位置的谜题常常改用表格，列出每个位置的所有选项。逐个排除，直到只剩一个。
    example-title: 一步步解一道小题
    step: 第 {number} 步
    figure: 第 {number} 步之后的网格
    answer: 答案
    ladder-title: 卡住了怎么办
    ladder-text: 按顺序试试这些方法。每做出一个新标记，就回到第一条。
    reread-title: 重读线索
    reread: 有了一些标记之后，线索往往能告诉你更多。如果甲在乙之前，那么甲不会排在最后，乙也不会排在最前。
    last-title: 找最后一格
    last: 如果区块中的某一行或某一列还没有钩，而且只剩一个空格，这一格就该打钩。
    carry-title: 传递配对关系
    carry: 如果甲与乙相配，而乙与丙不相配，那么甲与丙也不相配。
    through-title: 借助线索推理
    through: 如果甲是乙或丙中的一个，而乙和丙都不可能是丁，那么甲就不是丁。关于同一项的两条线索也常常可以合起来用。
    patterns-title: 比较选项
    patterns: 没有共同选项的两项不可能相配。如果两项只剩下相同的两个选项，其他各项就都不能用这两个选项。
    what-if-title: 试试“假如”
    what-if: 用铅笔标出一个选项，顺着往下推。如果违反了某条线索，就把它排除。只有专家级谜题需要这样做。
    start: 试做一道题
  missing:
    title: 这个页面已被排除
    text: 这个地址下没有内容。可能是地址输错了，也可能是这道谜题已被移除。
    home: 返回首页

play:
  clues:
    heading: 线索
    all: 显示全部
  blank: 供解题用的空白表格
  answer: 答案
  solution: 解题步骤
  unfinished: 步骤到此为止。剩下的部分需要更长的推演，无法逐步写出。
  reply: "{question}答案：{reply}。"
  soFar: 你目前的答案
  notes: 笔记
  timer: 已用时间
  next: 下一题：{title}
  usage: 点一下格子打叉，点两下打钩。点一下线索可以把它划掉。
  keys: 盘面上的按键：方向键移动，空格键使用所选的笔，X 打叉，O 打钩，P 用铅笔，Delete 擦除，H 提示，C 检查，Ctrl+Z 撤销。右键单击可以直接打钩。
  unsaved: 这个浏览器无法保存你的进度。你可以继续解题，但离开页面后标记会丢失。
  item: "{category} {item}"
  cell: "{b}与{a}"
  separator:
    cells: ；
    numbers: 、
  views:
    label: 视图
    table: 表格
    grid: 网格
  pens:
    label: 笔
    cycle: 叉或钩
    cross: 打叉
    tick: 打钩
    pencil: 铅笔
  tools:
    undo: 撤销
    redo: 重做
    check: 检查
    hint: 提示
  settings:
    autoCross: 打钩后自动给同行同列打叉
    timer: 显示计时器
  signs:
    blank: 空白
    cross: 已打叉
    auto: 因打钩而排除
    tick: 已打钩
    pencil-cross: 已用铅笔打叉
    pencil-tick: 已用铅笔打钩
  states:
    plain: "{cell}：{sign}"
    target: "{cell}：{sign}，这一步可以确定此格"
    used: "{cell}：{sign}，这一步用到此格"
    wrong: "{cell}：{sign}，你的标记有误"
    right: "{cell}：{sign}，你的标记正确"
    clash: "{cell}：{sign}，与另一个钩冲突"
  actions:
    cells: 指出格子
    reason: 说明理由
    apply: 帮我标上
    erase: 全部擦掉
    eraseOne: 擦掉它
    rewind: 撤销到出错之前
    check: 检查我的标记
    close: 关闭
    stay: 继续解题
    compare: 显示答案
    walk: 在盘面上逐步演示
    steps: 查看步骤
    forward: 下一步
    back: 上一步
    again: 再玩一次
    restart: 重新开始
    give-up: 放弃并对照答案
    print: 打印
    print-answer: 连同答案打印
  hint:
    heading: 提示（{stage}/3）
    clues:
      one: 请看线索 {last}。
      other: 请把线索 {others} 和 {last} 合起来看。
    marks: 下一步用不到线索。请看你在“{category}”下已有的标记。
    cells:
      one: 高亮的格子现在可以确定：{cells}。
      other: 这些高亮的格子现在可以确定：{cells}。
    mistake: 先改正一处错误
    wrongTick: 这个钩打错了：{cells}。
    wrongCross: 这个叉打错了：{cells}。
    stuck: 从这里开始没有简短的推理可用。试试这个格子：{cells}。
    gift: 答案在这一格是钩：{cells}。
  check:
    heading: 你的标记
    empty: 还没有可以检查的标记。铅笔标记不参与检查。
    right:
      one: 你的这个标记是正确的。
      other: 你的 {count} 个标记全部正确。
    wrong:
      one: 有一个标记错了：{cells}。
      other: 有 {count} 个标记错了：{cells}。
    onGrid: 有些标记在表格中没有对应的格子，请切换到网格查看。
  confirm:
    heading: 要放弃吗？
    text: 你将看到答案与自己标记的对照，这一次不会记为已解出。
  compare:
    heading: 答案已显示在盘面上
    tally: 你的标记：{right} 个正确，{wrong} 个错误。
    key: 你打对的钩显示为绿色，标错的格子带有红框。
    blank: 你还没有可以对照的标记。
  walk:
    heading: 第 {step} 步，共 {steps} 步
  end:
    solved: 解出来了！
    complete: 已填完
    alone: 用时 {time}，没有使用提示。
    helped:
      one: 用时 {time}，使用了一次提示。
      other: 用时 {time}，使用了 {count} 次提示。
    seen: 你先看过答案，所以这一次不记为已解出。
    notYet: 还差一点
    full: 每一项都有了位置，但至少有一个钩打错了。
  progress:
    heading: 你的进度
    about: 进度只保存在这个浏览器里。导出后可以留作备份，也可以转到另一台设备。
    export: 导出进度
    import: 导入进度
    exported:
      one: 已导出一道题的进度。
      other: 已导出 {count} 道题的进度。
    nothing: 还没有可以导出的进度。
    taken:
      one: 已导入一道题的进度。
      other: 已导入 {count} 道题的进度。
    kept:
      one: 有一道题在这里已有相同或更新的进度。
      other: 有 {count} 道题在这里已有相同或更新的进度。
    damaged:
      one: 有一道题的进度已损坏，未导入。
      other: 有 {count} 道题的进度已损坏，未导入。
    unsaved:
      one: 浏览器的存储空间已满或被禁用，有一道题的进度无法保存。
      other: 浏览器的存储空间已满或被禁用，有 {count} 道题的进度无法保存。
    unreadable: 这不是进度文件。请选择用“导出进度”生成的文件。
    newer: 这个文件来自本站更新的版本，在这里无法读取。

make:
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
  faults:
    long: 单元格 {cell} 的内容太长。请缩短到 {most} 个字符以内。
    unnamed: 有一列没有名称。请在单元格 {cell} 里填上名称，或者清空这一列。
    repeat: 单元格 {cell} 里的“{item}”在“{name}”这一列中重复了。请删去一个，或者改得能够区分。
    colon: 单元格 {cell} 里的名称含有冒号。请把冒号去掉。
    short: “{name}”这一列至少需要 {least} 项。请从单元格 {cell} 开始往下补充，或者删去这一列。
    twins: 有两列都叫“{name}”。请给其中一列改名。
    few: 除了用来排序的一列，谜题至少还需要两列。每列的第一行写名称，下面写各项。
    quote: 第 {row} 行有一个引号没有配对。请把它去掉。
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
