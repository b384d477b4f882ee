name: 简体中文

# The slots are those of en.yaml. `counter` and `one` are the measure words of a place and of a person.
# A theme whose `place` can follow a name as it stands, as 花的钱 does, empties `of`.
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
  words: { person: 人, one: 个, which: 谁, place: 位置, counter: 个, verb: "", of: 的 }
  once: 每项只用一次。
  ask: "{which}{a.is}？"
  askAxis: "{a}对应哪{counter}{place}？"
  derived: { who: "{phrase}的{person}", is: "是{phrase}", isNot: "不是{phrase}" }

  sentences:
    same: ["{a}{b.is}。", "{a}{b.is}。", "{a.name}就是{b}。"]
    different: ["{a}{b.isNot}。", "{a}{b.isNot}。", "{a}{b.isNot}。", "可以肯定，{a}{b.isNot}。"]
    neither: ["{b}和{c}都{a.isNot}。", "{a}{b.isNot}，也{c.isNot}。"]
    allDifferent: ["其中{n}{one}{person}分别是{list}。", "{count}{one}{person}里，有{n}{one}分别是{list}。"]
    everyone: ["这{n}{one}{person}分别是{list}。", "一共{n}{one}{person}，分别是{list}。"]
    or:
      - "{a}要么{b.is}，要么{c.is}。"
      - "{a}不是{b.name}，就是{c}。"
      - "{b}和{c}之中，有一{one}{a.is}。"
    either:
      - "{a}要么{b.is}，要么{c.is}，二者只居其一。"
      - "{a}或者{b.is}，或者{c.is}，但不会两样都占。"
      - "{a}要么是{b.name}，要么是{c}，二者只居其一。"
    eitherOf: ["{a}要么{b.is}，要么{c.is}。", "{b}和{c}之中，有一{one}{a.is}。"]
    pairs:
      - "{a}和{b}，一{one}{c.is}，另一{one}{d.is}。"
      - "{a}和{b}之中，一{one}{c.is}，另一{one}{d.is}。"
    has: ["{a}{trait}。", "{a}{trait}。", "可以肯定，{a}{trait}。"]
    evidence: ["最后一条证据表明，{a}{b.is}。", "还有一点可以肯定：{a}{b.is}。", "经过最后一番搜查，查明{a}{b.is}。"]

  devices:
    times: [两倍, 三倍]
    count: { one: "下面几句话里只有一句是真的：{list}。", other: "下面几句话里正好有{n}句是真的：{list}。" }
    culprit: 作案的人
    question: 是谁干的？
    story: 这件事是{count}位嫌疑人中的一位干的。请根据线索把这个人找出来。
    guilty: 作案的只有一人。
    liar: "{culprit}说的是假话，其他人说的都是真话，其余线索也都可信。"
    says: "{a}说：“{statement}”"
    statement: "{a}{x}。"
    unmasking: 原来是{a}：{list}，条条都对得上。
    trait: 在“{category}”中对应的那一项有“{trait}”的特征
    "on": 按“{category}”来看，{a}。
    sum: 按各自的“{category}”来算，{a}。
    claims: "{a}说：{b}。"

  # The comma ends the reach of a 不. A sentence that goes on with 与 can follow it, and one with 和 cannot.
  joined:
    and: "{a}{x}，{y}。"
    but: ["{a}{x}，{y}。", "{a}{x}，但{y}。"]
    denied: "{a}{x}，而且{y}。"
    shared: [的, 和, 所在, 、, ，]

  # 在左边 alone may be taken for next door, so a loose order is a comparison: 比…靠左.
  axes:
    row:
      rule: "{place}从左到右依次是1号到{last}号。"
      listed: 从左到右，{place}依次是{list}。
      who: "{verb}在{item}号{place}的{person}"
      is: "{verb}在{item}号{place}"
      isNot: 不{verb}在{item}号{place}
      mention: "{item}号{place}"
      sentences:
        before: ["{a}比{b}更靠左。", "{b}比{a}更靠右。"]
        between: ["{b}比{a}靠右，比{c}靠左。", "{b}比{c}靠左，比{a}靠右。"]
        directly: ["{a}紧挨在{b}的左边。", "{b}紧挨在{a}的右边。"]
        offset: ["{a}{verb}在{b}的左边，中间正好隔着{inner}。", "{b}{verb}在{a}的右边，中间正好隔着{inner}。"]
        nextTo: ["{a}与{b}相邻。", "{a}和{b}紧挨着。"]
        apart: ["{a}与{b}之间正好隔着{inner}。", "{a}和{b}中间正好隔着{inner}。"]
        end: ["{a}{verb}在最左边或最右边。", "{a}不是{verb}在最左边，就是{verb}在最右边。"]
        odd: ["{a}{verb}在单号{place}。", "{a}的{place}是单号。"]
        even: ["{a}{verb}在双号{place}。", "{a}的{place}是双号。"]

    floor:
      words: { place: 楼, counter: 层 }
      rule: 最下面是1楼，最上面是{last}楼。
      listed: 从下到上，各层依次是{list}。
      who: "{verb}在{item}楼的{person}"
      is: "{verb}在{item}楼"
      isNot: 不{verb}在{item}楼
      mention: "{item}楼"
      sentences:
        before: ["{a}的楼层比{b}低。", "{b}的楼层比{a}高。"]
        between: ["{b}的楼层比{a}高，比{c}低。", "{b}的楼层比{c}低，比{a}高。"]
        directly: ["{a}正好比{b}低一层楼。", "{b}正好比{a}高一层楼。"]
        offset: ["{a}正好比{b}低{gap}。", "{b}正好比{a}高{gap}。"]
        nextTo: ["{a}与{b}只差一层楼。", "{a}和{b}的楼层相邻。"]
        apart: ["{a}与{b}正好相差{gap}。", "{a}和{b}正好相差{gap}。"]
        end: ["{a}{verb}在顶层或底层。", "{a}不是{verb}在顶层，就是{verb}在底层。"]
        odd: ["{a}{verb}在单数楼层。", "{a}的楼层是单数。"]
        even: ["{a}{verb}在双数楼层。", "{a}的楼层是双数。"]

    order:
      words: { verb: 排 }
      rule: "{place}从前到后依次是1号到{last}号。"
      listed: 从前到后，{place}依次是{list}。
      who: "{verb}在{item}号{place}的{person}"
      is: "{verb}在{item}号{place}"
      isNot: 不{verb}在{item}号{place}
      mention: "{item}号{place}"
      sentences:
        before: ["{a}比{b}更靠前。", "{b}比{a}更靠后。"]
        between: ["{b}比{a}靠后，比{c}靠前。", "{b}比{c}靠前，比{a}靠后。"]
        chain: "{list}，一个比一个靠后。"
        directly: ["{a}紧挨在{b}前面。", "{b}紧跟在{a}后面。"]
        offset: ["{a}{verb}在{b}前面，中间正好隔着{inner}。", "{b}{verb}在{a}后面，中间正好隔着{inner}。"]
        nextTo: ["{a}与{b}{place}相邻。", "{a}和{b}的{place}紧挨着。"]
        apart: ["{a}与{b}之间正好隔着{inner}。", "{a}和{b}中间正好隔着{inner}。"]
        end: ["{a}{verb}在最前面或最后面。", "{a}不是{verb}在第一，就是{verb}在最后。"]
        odd: ["{a}{verb}在单号{place}。", "{a}的{place}是单号。"]
        even: ["{a}{verb}在双号{place}。", "{a}的{place}是双号。"]

    time:
      words: { place: 时间 }
      rule: "{place}最早是{first}，最晚是{last}。"
      who: "{place}是{item}的{person}"
      is: 对应{item}
      isNot: 不对应{item}
      sentences:
        before: ["{a}{of}{place}比{b}早。", "{b}{of}{place}比{a}晚。"]
        between: ["{b}{of}{place}比{a}晚，比{c}早。", "{b}{of}{place}比{c}早，比{a}晚。"]
        chain: "{list}，{place}一个比一个晚。"
        directly: &timeGap ["{a}{of}{place}正好比{b}早{gap}。", "{b}{of}{place}正好比{a}晚{gap}。"]
        offset: *timeGap
        nextTo: &timeApart ["{a}和{b}{of}{place}正好相差{gap}。", "{a}{of}{place}与{b}正好相差{gap}。"]
        apart: *timeApart
        end: ["{a}{of}{place}要么最早，要么最晚。", "{a}{of}{place}不是最早的，就是最晚的。"]

    amount:
      words: { place: 数量, less: 少, more: 多 }
      rule: "{place}最{less}是{first}，最{more}是{last}。"
      who: "{place}是{item}的{person}"
      is: 对应{item}
      isNot: 不对应{item}
      sentences:
        before: ["{a}{of}{place}比{b}{less}。", "{b}{of}{place}比{a}{more}。"]
        between: ["{b}{of}{place}比{a}{more}，比{c}{less}。", "{b}{of}{place}比{c}{less}，比{a}{more}。"]
        chain: "{list}，{place}一个比一个{more}。"
        directly: &amountGap ["{a}{of}{place}正好比{b}{less}{gap}。", "{b}{of}{place}正好比{a}{more}{gap}。"]
        offset: *amountGap
        nextTo: &amountApart ["{a}和{b}{of}{place}正好相差{gap}。", "{a}{of}{place}与{b}正好相差{gap}。"]
        apart: *amountApart
        end: ["{a}{of}{place}要么最{less}，要么最{more}。", "{a}{of}{place}不是最{more}的，就是最{less}的。"]
        total: ["{a}和{b}{of}{place}加起来正好是{total}。", "{a}和{b}{of}{place}一共是{total}。"]
        multiple: ["{a}{of}{place}是{b}的{times}。", "{a}{of}{place}正好是{b}的{times}。"]

    price: { like: amount, words: { place: 价格, less: 低, more: 高 } }
    age: { like: amount, words: { place: 年龄, less: 小, more: 大 } }
    value: { like: amount, words: { place: 数值, less: 小, more: 大 } }

  columns:
    people:
      - { for: "姓名, 名字, 人物, 人名, name" }
      - { for: "学生, 同学, 学生姓名, pupil, student", words: { person: 同学, one: 位 } }
      - { for: "小朋友, 孩子, child", words: { person: 小朋友, one: 位 } }
    notPeople: 品种, 物种, 主人, 首都, 人口, 作者
    things: { person: 对象 }
    who: "{phrase}的{person}"
    line:
      stories:
        - "{count}{one}{person}排成一队。请根据线索，推出每个人的位置和情况。"
        - "{count}{one}{person}排好队拍了一张照片，可是照片上的标签掉了。你能把它们贴回去吗？"
        - "{count}{one}{person}排成一队玩猜谜游戏，他们只肯告诉你下面这些线索。"
    stories:
      - "{count}{one}{person}填了一份问卷，可是答案被弄乱了。请根据线索把它们整理好。"
      - 小记者采访了{count}{one}{person}，笔记却被雨淋湿了，只剩下这几条还看得清。
      - 黑板上有一张关于{count}{one}{person}的表格，不小心被擦掉了。请根据线索把它重新填好。
    favourite: 最喜欢的, 最喜爱的, 喜欢的, 喜爱的, 最爱的
    denials: 无, 没有, 不养, 是, 否, 未知, none, no
    negatives:
      { 不是: 是, 不在: 在, 没有: 有, 不会: 会, 不喜欢: 喜欢, 不喜欢吃: 喜欢吃, 不喜欢喝: 喜欢喝, 不爱吃: 爱吃, 不养: 养, 没养: 养了, 不吃: 吃, 没吃: 吃了,
        不喝: 喝, 没喝: 喝了, 不穿: 穿, 没穿: "穿了, 穿着", 没戴: "戴了, 戴着", 不住在: 住在, 不坐在: 坐在, 不学: 学, 没学: 学了, 没选: 选了, 没买: 买了,
        没写: 写了, 没读: 读了, 没画: 画了, 没带: 带了, 没去: 去了, 没得: 得了, 没拿到: "拿到, 拿到了", 没抽到: "抽到, 抽到了", 不是来自: 来自 }
    usages:
      - { for: "宠物, pet", is: "养{item}", isNot: "不养{item}" }
      - { for: "食物, 食品, 水果, 蔬菜, 零食, 点心, 早餐, 午餐, 晚餐, food, fruit", favourite: true, is: "喜欢吃{item}", isNot: "不喜欢吃{item}" }
      - { for: "饮料, 饮品, drink", favourite: true, is: "喜欢喝{item}", isNot: "不喜欢喝{item}" }
      - for: 颜色, 运动, 体育运动, 爱好, 兴趣, 游戏, 科目, 学科, 动物, 宠物, 花, 季节, 玩具, colour, color, sport, hobby, animal
        favourite: true
        is: 喜欢{item}
        isNot: 不喜欢{item}
      - { for: "乐器", is: "学{item}", isNot: "不学{item}" }
      - { for: "职业", is: "是{item}", isNot: "不是{item}" }
      - { for: "城市, city", is: "住在{item}", isNot: "不住在{item}" }
      - { for: "国家, 家乡, country", is: "来自{item}", isNot: "不是来自{item}" }
      - { for: "词语, 单词, 生字, 汉字, 成语, word, character", quoted: true, is: "抽到了{item}", isNot: "没抽到{item}" }
      - { for: "书, 图书, 书名", is: "读了《{item}》", isNot: "没读《{item}》" }
      - { for: "礼物, 奖品", is: "得到了{item}", isNot: "没得到{item}" }
      - { for: "年龄, 岁数, age", forms: [numbers], who: "{item}岁的{person}", is: "是{item}岁", isNot: "不是{item}岁" }
      - { for: "年龄, 岁数, age", forms: [measures], who: "{item}的{person}", axis: { kind: age }, is: "是{item}", isNot: "不是{item}" }
      - { for: "时间, 到达时间, time", forms: [times], axis: { kind: time }, is: "在{item}到达", isNot: "不在{item}到达" }
      - { for: "星期, 日期, 月份, day, date", forms: [weekdays, dates, months], is: "在{item}来", isNot: "不在{item}来" }
      - { for: "生日", forms: [weekdays, dates, months], is: "在{item}过生日", isNot: "不在{item}过生日" }
      - { for: "分数, 成绩, 得分, score", forms: [numbers], is: "得了{item}分", isNot: "得的不是{item}分" }
      - { for: "价格, 花费, price", forms: [measures], is: "花了{item}", isNot: "花的不是{item}" }
      - { quoted: true, is: "选了{item}", isNot: "没选{item}" }
      - { quoted: true, who: "“{category}”是{item}的{person}", is: "在“{category}”一栏填了{item}", isNot: "在“{category}”一栏填的不是{item}" }
      - forms: [numbers, measures, times, weekdays, months, dates]
        who: “{category}”是{item}的{person}
        is: 在“{category}”一栏填了{item}
        isNot: 在“{category}”一栏填的不是{item}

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
      allDifferent: ["{list}分属{n}组。", "{list}互不同组。"]
      or: ["{a}要么{b.is}，要么{c.is}。", "{a}不是和{b}一组，就是和{c}一组。"]
      either: ["{a}要么{b.is}，要么{c.is}，二者只居其一。", "{a}或者{b.is}，或者{c.is}，但不会两样都占。"]
      eitherOf: ["{a}要么{b.is}，要么{c.is}。", "{a}不是和{b}一组，就是和{c}一组。"]
      pairs:
        - "{a}和{b}，一个{c.is}，另一个{d.is}。"
        - "{a}和{b}之中，一个{c.is}，另一个{d.is}。"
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
