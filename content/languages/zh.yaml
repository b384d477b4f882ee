name: 简体中文

# The slots are those of en.yaml. `counter` and `one` are the measure words of a place and of a person.
# A theme whose `place` can follow a name as it stands, as 花的钱 does, empties `of`.
grammar:
  numbers: [一, 两, 三, 四, 五, 六, 七, 八, 九]
  ordinals: [第一, 第二, 第三, 第四, 第五, 第六, 第七, 第八]
  forms:
    # These tell whether a story, in small letters, states a rule already.
    saysCulpritLies: |-
      (?<!有|一个|一位|一)(人|者|贼|偷|鬼|手|犯)([一总在会]|一定|总是)?([说讲](的是|了)?(假话|谎)|撒谎) -> yes
    saysOthersDoNot: |-
      (其他|其余|另外|别的|清白|无辜)[^不未]*[真实]话|只有.*(谎|假话) -> yes
    saysOneCulprit: |-
      作案的只有一人|嫌疑人中的一位 -> yes
    saysOnce: |-
      各不相同|不同的 -> yes
    saidOnceBefore: |-
      每一?项只用一次|每一项都恰好对应 -> yes
    saysRowEnds: |-
      左.*右 -> yes
    saysFloorEnd: |-
      最下面|从下到上 -> yes
    saysInOrder: |-
      依次 -> yes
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
      - { for: "宇航员, 航天员, 运动员, 选手, 老师, 厨师, 画家, 顾客, 游客, 侦探, 海盗, 朋友", words: { person: "{heading}", one: 位 } }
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
    nouns:
      adjectives: 红色, 橙色, 黄色, 绿色, 蓝色, 紫色, 粉色, 粉红色, 棕色, 黑色, 白色, 灰色, 金色, 银色
      qualities: 的颜色, 颜色, colour, color
      undescribed: 词语, 单词, 色彩
    children:
      stories:
        - 哎呀，风把卡片全吹乱了！你能把它们放回去吗？
        - 这道题是给你的。一条一条读线索，慢慢想。
        - 嘘，这是个秘密！只有线索能告诉你。
        - 来当一回小侦探吧！看看线索说了什么。
        - 真是一团糟！快来帮忙理一理。
      titles:
        patterns: ["{kind}{puzzle}"]
        words:
          kind: [好玩的, 开心的, 小小的, 神奇的, 下雨天的, 星期天的, 小侦探的, 乱糟糟的]
          puzzle: [游戏, 谜题, 秘密, 卡片, 任务]
    usages:
      - { noun: described, mention: "{item}的{heading}", is: "有{item}的{heading}", isNot: "没有{item}的{heading}" }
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

  # For reading sentences back to their logic. None of this is ever written.
  reading:
    alike: { 正好: "", 恰好: "", 刚好: "" }
    likely: { me: [我], counter: [个, 座, 栋, 间, 张, 层], one: [个, 位, 只] }
    vague: [我, 你, 他, 她, 它, 他们, 她们, 它们, 这, 那, 这个, 那个, 有人, 没有, 没人, 谁, 大家, 别人, 人, 不, 也, 都]
    ages: [年龄, 岁]
    opposites: [[左, 右], [前, 后], [早, 晚], [多, 少], [高, 低], [大, 小], [上, 下], [快, 慢], [单, 双], [领先, 落后]]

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

rules:
  once: 每项只用一次。
  onceSimply: 每样只属于一个，不会重复。
  guilty: 作案的只有一人。
  liar: 作案的人说的是假话，其他人说的都是真话，其余线索也都可信。
  partly: 一句话只要有一部分是假的，就算假话。
  row: “{category}”从左到右依次是{list}。
  floor: “{category}”从下到上依次是{list}。
  order: “{category}”依次是{list}。
  between: 、

planNames:
  the: "{name}"
  a: "{name}"
  any: "{a}"
  in: |-
    在{it}里
    在{it}上 | *草坪, *草地, *台, *甲板, *屋顶, *楼梯, *桥, *滩, *码头, *路, *操场, *广场, *球场, *岛
    在{it} | *口, *处, *边, *区, *楼上, *楼下
  on: |-
    在{it}上
    坐在{it}上 | *椅, *椅子, *凳, *凳子, *沙发, *坐垫, *秋千
    在{it}里 | *车, *帐篷, *浴缸, *池, *水坑, *泥坑
  beside: 在{it}旁边
  trait: |-
    标为“{name}”的人
    {name}的人 | 戴*, 穿*, 留*, 有*, 拿*, 背*, *头发, *发, *个子
    戴{name}的人 | 眼镜, 墨镜, 帽子, 围巾, 耳环
    {name} | *人, *孩, *孩子, 男生, 女生, 男士, 女士, 老师, 学生
  someone: "{it}"
  nobody: 没有任何{it}
  person: "{it}"
  people: "{it}"

planClues:
  place:
    row: 在第{list}行
    column: 在{list}列
    wall: 在墙边
    corner: 在角落里
    square: 在{square}格
    squares: { some: "在{list}之中的一格", any: "在{list}这些格子里" }
    run: "{from}至{to}"
    sameArea: 和{who}在同一区域
    theirArea: 在{who}所在的区域里
    theirAreaAndThey: 在{who}所在的区域里（{who}也算）
    both: "{x}并且{y}"
    further: 比{who}更靠{way}
    rows: 比{who}靠{way}{n}行
    columns: 比{who}靠{way}{n}列
  way: { north: 北, east: 东, south: 南, west: 西 }
  choices: { between: "{x}、{y}", last: "{x}或{y}" }
  fact:
    is: "{x}"
    isNot: |-
      没有{x}
      不{x} | 在*, 和*, 比*
      并非{x} | 比*行, 比*列
    narrowed: "{x}，而且{y}"
    and: |-
      {x}，而且{y}
      {x}，也{y} | *旁边/*旁边
    but: |-
      {x}，但没有{y}
      {x}，但不{y} | */在*, */和*, */比*
      {x}，但并非{y} | */比*行, */比*列
    neither: |-
      既没有{x}，也没有{y}
      既不{x}，也不{y} | 在*/在*, 在*/和*
      既不{x}，也没有{y} | 在*/坐*, 在*/站*, 在*/躺*
    notBoth: 并非既{x}又{y}
    either: "{list}"
    orBoth: "{x}或{y}，也可能两样都占"
    orNotBoth: "{x}或{y}，二者只居其一"
    only: 是唯一{x}的人
    alone: 独自在一个区域里
    aloneIn: 独自一人{in}
    notAlone: 所在的区域里还有别人
    others: 所在的区域里恰好还有{n}个人
    othersIn: "{in}，那里恰好还有{n}个人"
    aloneWith: 和一个{someone}单独在同一区域
    aloneWithIn: 和一个{someone}单独{in}
    including: 所在的区域里恰好还有{n}个人，其中有{someone}
    includingIn: "{in}，那里恰好还有{n}个人，其中有{someone}"
    someone: 所在的区域里有{someone}
    someoneIn: "{in}，那里有{someone}"
    nobody: 所在的区域里{nobody}
    nobodyIn: "{in}，那里{nobody}"
  said: "{who}{fact}"
  facts: "{x}，并且{y}"
  clauses: "{x}，同时{y}"
  anyone: { someone: 人, nobody: 没有人, person: 人, people: 人 }
  count:
    nobody: "{nobody}{x}"
    someone: 有{someone}{x}
    exactly: 恰好有{n}个{kind}{x}
    inAll: 总共恰好有{n}个{kind}{x}
    least: 至少有{n}个{kind}{x}
    another: 除{who}以外，至少有一个人{x}
    anyOf: "{list}之中至少有一个人{x}"
    someOf: "{list}之中恰好有{n}个人{x}"
    noneEmpty: 每个区域里都有人
    empty: 恰好有{n}个区域里没有人

planRules:
  full: 每一行、每一列都恰好有一个人。
  apart: 任何两个人都不在同一行，也不在同一列。
  outside: 所有人都在标有名称的区域里。
  blocked: 这些东西所在的格子里不能有人：{list}。
  blockedAt: "{list}的{name}"
  culprit: 和{who}单独在同一区域的那个人就是作案的人，那个区域里再没有别人。
  prize: "{who}占一格，在所有规则和线索里都算作一个人。"
  area: 区域是图上标有名称的一块地方，室内室外都算。
  square: 格子用列的字母和行的数字来表示。
  beside: “旁边”指同一区域里上下左右紧挨着的格子，斜角不算。
  besideEdge: 在{list}旁边，是指它就在所在格子的一条边上。
  besideAnyEdge: 在门或窗户旁边，是指它就在所在格子的一条边上。
  wall: 区域的每条边界都算作墙，室外的和有门窗的也算。
  corner: 角落是相邻两条边都是区域边界的格子。
  itself: 在一样东西上的人，不算在它旁边。
  north: 上方是北。南北只比较行，东西只比较列，与区域无关。
  alone: “独自”指同一区域里没有别人。
  someone: 说区域里有某种人时，那里也可能还有别人。
  kind: 线索数某种东西上或旁边的人时，图上所有这种东西都算在内。

planPlain:
  title: 谁在哪里？
  story: 图上画出了大家可能在的地方。请根据线索，找出每个人所在的格子。
  question: 每个人各在哪里？
  culpritTitle: 谁和{who}在一起
  culpritStory: 有一个人曾和{who}单独在一起。根据线索找出每个人所在的格子，就知道是谁了。
  culpritQuestion: 谁和{who}单独在一起？
  answer: "{in}和{who}单独在一起的是{culprit}。"

planReading:
  alike: 当时 =, 正好 =, 恰好 =, 刚好 =, 房间 = 区域, 同一个 = 同一, 跟 = 和, 与 = 和, 旁边 = 旁, 边上 = 旁, 没在 = 不在, 没有在 = 不在, 坐在 = 在, 站在 = 在, 躺在 = 在
  opposites: 北 = 南, 东 = 西, 在 = 不在, 有 = 没有, 是 = 不是

planSteps:
  rows: 第{list}行
  columns: "{list}列"
  rowsAndColumns: "{rows}以及{columns}"
  range: "{from}至{to}"
  in: 在{lines}
  on: 在{list}
  was: "{who}{x}"
  wasNot: |-
    {who}没有{x}
    {who}不{x} | 在*, 和*, 比*
    {who}并非{x} | 比*行, 比*列
  and: "{a}，而{b}"
  pause: "{a}，{b}"
  so: "{because}，所以{result}"
  listed: "{fact}：{list}"
  goBy: 先按{clues}找出{who}可能在的格子
  takes: "{who}占了{lines}"
  taken: "{lines}已被占用"
  free: 只剩{lines}还空着
  whoever: 在{square}的人
  struck: "{list}已经排除"
  struckMany: "{who}的另一些格子已经排除"
  ratherThan: "{fact}，不在{list}"
  thus: 所以{result}
  eitherWay: 无论哪一格，都是{result}
  anyWay: 无论哪一格，都是{result}
  likewise: 同样，{because}
  since: 既然{because}，那么{result}
  numbers: 一 两 三 四 五 六 七 八 九 十 十一 十二
  oneLeft: "{who}只剩一格可选"
  lastLines: 只剩下{row}和{column}
  confined: { because: "{who}可能在的格子都在{lines}", result: "别人都不在{lines}" }
  locked: { because: "{who}正好占满{lines}", result: "别人都不在{lines}" }
  nowhere: { because: "别人要是在{square}，{who}就无处可去", result: "别人都不在{square}" }
  onlyPerson: "{line}一定有人，而只有{who}可能在那里"
  onlyCell: "{line}一定有人，而其中只有{square}还可能有人"
  mustHold: 别的情况都不符合{clue}
  cases: 无论{clue}怎样成立，都没有别的可能
  count:
    alone: "{who}独自在一个区域里"
    notAlone: "{who}所在的区域里还有别人"
    withOne: "{who}只和一个人在同一区域"
    nobodyElse: 再没有别人{x}
    nobodyElseThere: 那里再没有别人
    empty: 那些格子都可以划掉
    vacant: "{list}没有人"
    occupied: "{list}有人"
    none: "{nobody}可能{x}"
    noOther: 再没有别人可能{x}
    only: 只有{who}可能{x}
    onlyWith: 只有{who}可能和{host}一起{x}
    onlyOf: "{kind}当中只有{who}可能{x}"
    fills:
      because: "{lines}的{n}个人一定{x}"
      result: 再没有别人{x}
    spans:
      because: "{x}的{kind}只能在{lines}"
      tooFew: "{x}的{kind}只能在{lines}，最多{n}个"
      result: "{lines}的人都{x}"
  suppose: 假设{fact}
  stranded: "{because}，{who}就无处可去了"
  emptyLine: 这样{line}就没有人了
  but: 可是{fact}
  whichBreaks: "{because}，这与{clue}矛盾"
  breaks: 这与{clue}矛盾
  impossible: 假设不成立
  verdict: 只有{who}和{victim}一起{x}，所以作案者是{who}
  look:
    first: 先确定{who}的位置
    follow: 假设{fact}，再划掉因此不可能的格子，几步之内就会出现矛盾
    placed: "{who}还剩哪些格子可选？"
    confined: 看看{who}还可能在的格子，它们有什么共同点？
    locked: 比较{who}还可能在的格子，他们要占哪几行或哪几列？
    nowhere: 看看{who}还可能在的格子。别人在哪一格会把它们全部排除？
    onlyPerson: 谁可能在{line}？
    onlyCell: 看看{line}，哪些格子还可能有人？
    clue: 再读一遍{clue}，现在能排除什么？
    clueFor: 再读一遍{clue}，关于{who}能得出什么？
    victim: "{who}只和一个人在同一区域。哪些区域做得到？谁可能在那里？"
    trial: 把{who}剩下的格子逐一试试，各往下推几步。

steps:
  space: ""
  sentence: "{text}。"
  list:
    { comma: "、", orComma: "、", pause: "，", numbers: "、", and: "{a}和{b}", or: "{a}或{b}", also: "{a}，{b}", then: "{a}，{b}" }
  clues: 线索{list}
  noted: "{fact}（{list}）"
  numbered: "{category}{item}"
  toldApart: "{item}（{category}）"
  whoever: "{item}"
  same: { is: "{a}是{b}", isNot: "{a}不是{b}" }
  goes: { is: "{a}对应{b}", isNot: "{a}不对应{b}" }
  row: { in: 在, is: "{item}{in}{place}", isNot: "{item}不{in}{place}" }
  floor: { in: 在, is: "{item}{in}{place}", isNot: "{item}不{in}{place}" }
  clause: "{a}{b}"
  either: 要么{a}，要么{b}
  neither: { one: "{isNot}", other: "{a}和{b}都{isNot}" }
  whichLeaves: "{fact}，那就只能是{option}"
  plain: { because: "{uses}，所以{result}。", so: "所以{result}。" }
  therefore: "{uses}，所以{result}。"
  stated: 先标出{list}直接给出的对应关系。
  eliminated: 排除下来，{result}。
  quote: 线索{number}说：“{text}”
  byBoth: 结合{list}可知，{result}。
  byCases: 线索{number}无论怎样成立，都能推出{result}。
  room: "{item}得给{list}都留出位置"
  locked: "{options}已被{list}占去"
  unshared: "{a}，而{b}"
  block:
    row: "{list}从左到右依次紧挨着"
    floor: "{list}自下而上一层挨一层"
    order: "{list}依次相连"
    spaced: "{list}的间隔是固定的"
    both: 两组都要排得下
    beside: 还要给{item}留出位置
    around: 要和它们一起排得下
    fit: "{aim}，所以{result}。"
  suppose: 假设{fact}。
  then: 那么{result}
  untrue: 假设不成立
  breaks: 这与{list}矛盾
  nowhere: 这样{item}就没有位置了
  nobody: 这样就没有谁{is}了
  noneLeft: 这样{item}就没有{category}可选了
  nothing: 这样{item}在“{category}”一栏就没有可选的了
  sum: { shared: "{options}正好分属{list}", fits: "{list}只可能分别是{options}", or: "{a}，或者{b}", twice: "同为{value}（如果是同一位）" }
  culprit: { who: 作案者, is: 就是作案者, isNot: 是清白的, named: "作案者是{item}。" }
  statement: { honest: "{item}的话属实", lying: "{item}的话与事实不符" }
  speaker: { honest: "{item}说的是真话", lying: "{item}在说谎" }
  liar: "{item}在说谎，其他人说的都是真话"
  hint:
    read: { one: "再读一遍{list}。", other: "把{list}合起来看。" }
    settle: 关于{item}，你能推出什么？
    ruleOut: "{item}可以排除哪些情况？"
    left: "{item}在“{category}”一栏还剩什么？"
    who: "{item}只能是谁？"
    choice: 不管是哪种情况，{item}都能排除什么？
    cases: 把各种情况都列出来，它们有什么共同点？
    compare: 比一比{list}在“{category}”一栏还剩哪些选项。
    block: 它们把哪几项连在了一起？
    fit: 找出连在一起的几项，看看能排在哪里。
    try: 把{item}在“{category}”一栏剩下的选项逐个试一试。
    sum: 哪几对数值符合条件？
    liar: 依次假设每个嫌疑人在说谎，其他人的话能都成立吗？
    suspect: 如果说谎的是{item}，其他人的话能都成立吗？
    next: 接着再看线索{number}。
  noHint: 这道题没有已知的简单起步方法。

setting:
  people: 安娜、白杨、陈曦、丁一、方芳、高峰、何苗、江南、林琳、马力、秦雪、孙洋
  things: { table: 桌子, chair: 椅子, plant: 盆栽, rug: 地毯, bookcase: 书架, tree: 树, bush: 灌木, bench: 长椅, path: 小路,
    door: 门, gate: 园门, window: 窗户 }
  traits: { glasses: 戴眼镜, hat: 戴帽子, beard: 留胡子, scarf: 戴围巾 }
  ten: 十
  eleven: 十一
  prize: 奖杯
  story: "{prize}上留下了黏糊糊的手印。当时有{count}个人在场，只有一个人跟它单独在一起。"
  question: 谁跟{victim}单独在一起？
  answer: 跟{victim}单独在一起的是{who}。

mystery:
  case: 第{number}案
  ciphers:
    reversed: { name: 倒序字母, rule: 字母表倒了过来：A代表Z，B代表Y，依此类推。 }
    shifted: { name: 后移一位, rule: 每个字母代表它前面的那个：B代表A，C代表B，A代表Z。 }
    shuffled: { name: 两两对调, rule: 每个单词里的字母两两对调了位置，所以LCEUS就是CLUES。 }
  gap:
    question: 谁{deed}？
    unclear: 我、你、他、她、它、这、那、是、不、没、和、或、案
    deed: "{case}里{deed}的人"
    plain: "{case}的作案人"
  plain:
    detective: 侦探
    opening: 出一件怪事是倒霉，出两件是凑巧。可是每回在场的总是那几个人，{detective}不由得起了疑心：这一切的背后，怕是有一位主谋。请破解每一个案子，记下是谁干的。每一个名字，到后面都用得上。
    chapter: 第{number}章
    interludes:
      first: "{who}没撑多久就承认了。主意来自一张没有署名的字条，字条已经扔了。{detective}记下这个名字，又在下面画了一道线。"
      second: “是别人叫我干的。”{who}说。至于是谁，却怎么也不肯讲。这话{detective}听着耳熟，渐渐看出了一点门道。
      third: "{who}只好照实说了：有人留下了吩咐，字写得工工整整。{detective}对着那几行字看了很久，把本子翻到了新的一页。"
      last: 查出了{who}，就只剩下最后一个问题了。{detective}把本子从头到尾读了一遍，然后请大家都进屋坐下。
    finale:
      title: 幕后主谋
      text: "{count}位嫌疑人终于聚到了一起。其中一位策划了一切，而且在事情开头的那一天露过面。每一章都给了你一个名字，现在该用上它们了。"
      culprit: 主谋
      question: 谁是幕后主谋？
    ending: 原来从一开始就是{who}。{motive}{detective}合上了本子。案子结了，而破案的人正是你。
    motive: 起初只是开个玩笑，见没人发觉，就一发不可收拾了。

export:
  facts: "{grade} · {size}"
  category: "{name}：{items}"
  between: "、"
  betweenCommas: ；
  clues: 线索
  answer: 答案
  reply: "{question}{reply}"
  facts-of: "{item}（{facts}）"
  item: "{item}：{details}"
  plan:
    key: 图中的数字表示该区域的空格子。(a) 这样的格子里可以有人，[A] 这样的格子里不能有人。墙上的字母是门、窗户之类的东西。
    sign: "{sign} = {name}"
    name: 名字
    square: 格子
    area: 区域
  culprit: "作案者：{name}"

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
    stronger: 再提示 {page} 页
    strongest: 最后提示 {page} 页
    solution: 详解 {page} 页
    answer: 答案 {page} 页
  hints:
    title: 提示
    lede: 每条提示只指出突破口，剩下的留给你自己发现。看提示之前，先把线索直接给出的信息标好。
  stronger:
    title: 进一步的提示
    lede: 这里的提示给出推理的思路。请只看自己那一题。
  strongest:
    title: 最后的提示
    lede: 这里的提示直接给出一个人的位置。
  solutions:
    title: 详解
    lede: 这里一步一步给出每道题的一种解法。你的解法也许不同，但同样正确。括号里的数字是线索的编号。
  answers:
    title: 答案
    lede: 表中同一行的各项彼此相配。
  any-clues:
    beginner: 每条线索都很直接。把读到的标出来，补上一行中的最后一格，再把配对关系传递到别处即可。
    easy: 步骤简单，但一条线索未必一次就能用完。标记多了以后，再把每条线索读一遍。
    medium: 有些地方需要借助线索间接推理，或者把关于同一项的两条线索合起来看。
    reread: 有了一些标记之后，线索往往能告诉你更多。回头再看看还没用完的线索。
    through: 关于同一项的两条线索常常可以合起来用。看看两条都成立时还剩下什么。
    ending: 有一条线索会说出作案者的某个情况，例如当时在哪里。解开网格，就知道谁符合了。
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
    pairs: “小安和面包师，一个养猫，另一个喝茶”没有说谁是谁，但说明小安不是面包师，养猫的人也不喝茶。
    several: 一条线索可能同时说了几件事。每一件都成立，请逐一标出。
  worksheet:
    title: 逻辑谜题
    name: 姓名
    date: 日期
    key: 教师用答案
    origin: "种子：{seed}。重新生成这套练习：{command}"
  in-series: "{series} · 第 {volume} 册"
  design:
    number: 第 {number} 题
    chapter: 第 {number} 章
    more: 更多谜题
    case: 第 {number} 案
    file: 卷宗 {number}
  column-key: "{key} = {item}"
  facts:
    item: "{item}（{facts}）"
    between: 、
    trait: "{trait}：{items}"
  whodunit:
    statements: 证词
    accuse: 我指认
    to-grid: 网格见下一页。
    continued: 下一页继续。
    culprit: 作案者：{name}
  mystery:
    cases: { one: "第{from}案", other: "第{from}–{to}案" }
    opening: 故事的开端
    for: "{detective}探案"
    cast: 嫌疑人
    cast-lede: 这些人会一再登场，其中一人就是幕后主使。
    closes: 第{number}案是本章的收官案，要用到本章其他各案的作案者才能解开。
    finale: 终局
    finale-lede: 只剩最后一案了。它要用到各章收官案的作案者：{numbers}。
    works:
      title: 本书怎么玩
      order: 请按顺序破案，并把每案的作案者记在“办案手记”里。
      carried: 每章最后一案要用到本章各案的作案者，终局则要用到各收官案的作案者。这样的线索留有空格，供你填写名字。
      check: 每章末尾有一次核对。它只告诉你答案对不对，不会透露答案。
      back: 提示和答案的顺序都已打乱，以免你无意中看到。每案都注明了自己的编号，例如{label}。
    log:
      title: 办案手记
      lede: 每破一案，就记下作案者。后面的案件会用到这些名字。
      mastermind: 幕后主使
    check:
      title: 核对第{from}–{to}案
      lede: 在每一案中找到你指认的嫌疑人，把其号码抄进方格，再把这些号码相加。
      yours: 你的总数
      right: 正确的总数
      verdict: 两数相同，说明作案者全找对了。如果不同，先验算一遍，再重看你最没把握的案件。
      turn: 两数相同后再翻页。下一页会说出本章的作案者。
    stop: 请止步
    interlude: 幕间
    ended: 各案的结局
    ended-case: 第{number}案：{ending}
    culprit: 作案者是{name}。
    ending:
      title: 结局
      warning: 后面几页会揭晓幕后主使。请先解开第{number}案再翻页。
      answer: 第{number}案的答案
      solution: 一种解法
      turned: 这几页是倒着印的，以免有人无意中读到。
    see:
      hint: 提示{label}，第{page}页
      solution: 详解{label}，第{page}页
      answer: 答案{label}，第{page}页
      check: 核对见第{page}页
    ledes:
      shuffled: 顺序已打乱，也不注明属于哪一案。请按案件上的编号查找。
      hints: 每案有三条提示，分印在不同的页上。这第一条告诉你从哪里入手。
      stronger: 这里的每条提示都给出推理过程。
      strongest: 这里的每条提示都给出答案的一部分。
      answers: 作案者以号码表示。请到该章的核对页，在该案的嫌疑人中找到这个号码。
    code: 作案者是{code}号。
    carried: "{words}（{blank}）"
    needs: 带空格的线索要用到前面案件的答案。请把那个名字填在空格里。
    blanks: 空格里的名字：{names}。
    blank: "{name}（线索{number}）"
    ciphered: "［{name}］{text}"
    ciphered-alone: "［密文。{rule}］{text}"
    deciphered: 线索{number}的原文是：{text}
    ciphers:
      title: 密码
      lede: 有些线索是密文，前面的方括号里注明了所用的密码。改变的只有字母。
      shown: 密文
      plain: 原文
      word: Secret clues
      example: “{shown}”就是“{plain}”。
  devices:
    carried: 带空格的线索说的是前面某案的作案者。把那个名字填进空格，再照常使用这条线索。
    ciphers: 以方括号开头的线索是密文。用本节后面的密码表把它译出来，再照常使用。
    traits: 特征是某一项本身的情况，写在它的旁边。“冠军是高个子”排除了所有没有标明高个子的人。请只用题中列出的特征。
    orders: 有时两个类别各有顺序，比如时间和年龄。先看清线索说的是哪一个。比别人年长的人不会是最年轻的，但到达的时间可早可晚。
    sums: 遇到算术线索，先写出符合条件的数对。如果一个数是另一个的两倍，而可选的数是2、3、4、6，那么只能是2和4，或者3和6。所以较大的数不是2，也不是3。
    counts: 如果线索说几句话中恰有几句是真的，就逐句判断。真话够数了，其余的就是假话。
  case:
    rules: 每个嫌疑人在其他各类中恰好对应一项，彼此不重复。其中一人是作案者。线索只指向一个答案，不需要猜。
    heading: 一步步破个小案子
    cards: 卡片上的介绍只是添点趣味，后面的特征才是证据。
    ending: 有的案子由线索透露作案者的情况，比如当时在哪里。有的案子由嫌疑人各说一句证词：作案者说的是假话，其他证词和线索都是真的。
    intro: 最后一块蛋糕不见了。作案者说假话，另外两人说真话。
    question: 是谁拿走了蛋糕？
    suspect: { name: 嫌疑人, a: 小安, b: 小北, c: 小晨 }
    place: { name: 地点, a: 花园, b: 门厅, c: 厨房 }
    tall: 高个子
    short: 矮个子
    clue: 在花园的人是矮个子。
    says:
      a: 小安说：“我在门厅。”
      b: 小北说：“小晨在厨房。”
      c: 小晨说：“我在门厅。”
    steps:
      a: 先看线索，证词留到后面。线索1说的是特征。小安和小晨都是高个子，所以都不在花园，在花园的只能是小北。
      b: 依次假设一人说谎，相信另外两人。如果小安说谎，小晨就既在厨房又在门厅。如果小北说谎，小安和小晨就都在门厅。这都不可能。
      c: 所以说谎的是小晨，另外两人说的是真话。小安在门厅，小晨在厨房。蛋糕是小晨拿走的。
  plan:
    legend: { open: 可以有人, blocks: 不能有人, edge: 在墙上 }
    north: "北"
    side:
      north: "{cells} 的北边"
      east: "{cells} 的东边"
      south: "{cells} 的南边"
      west: "{cells} 的西边"
    alone: 曾和作案者单独在一起。
    people: 人物
    suspects: 嫌疑人
    aloneWith: 和作案者单独在一起的
    for-all: 其他线索
    areas: 区域
    described: "一张 {columns} 列、{rows} 行的平面图。{lists}"
    sentence: "{name}：{items}。"
    to-plan: 平面图见下一页。
    hints: 每道平面图谜题有三条提示，一条比一条说得多。它们分在不同的页上，所以你只会看到想看的那一条。
    answers: 每张平面图都标出了各人所在的位置。
    grades:
      beginner: 每条线索只给一个人留下几个格子。先放下只剩一格的人，划掉他所在的行和列，再看一遍。
      easy: 有些人要等一等才能确定。如果一个人可能在的格子都在同一行或同一列，别人就不能在那一行或那一列。
      medium: 线索之间开始互相牵连。用铅笔标出每个人可能在的格子，再想想每一行、每一列可以由谁来占。
      hard: 要看出一个格子会挡住谁。如果有人在那里，另一个人就无处可去，这一格就可以划掉。
      expert: 至少有一处无法直接推出。试着把一个人放在某一格，往下推几步，看看哪里出现矛盾。
      beyond-expert: 答案只有一个，但短短几步推不出来。你可能要先试一个格子，再往下推很远。
    level: 给每个人找到所在的格子。一次只看一条线索。
    how:
      title: 平面图谜题的解法
      lede: 每个案子都有一张从上往下看的平面图。请推出每个人在哪一格。答案只有一个，不用猜。
      rules-title: 规则
      legend: 空格子里可以有人，图例中标着“可以有人”的东西上也可以。标着“不能有人”的东西所在的格子里没有人。
      areas: 粗线是墙或围栏，它们把平面图分成一个个有名称的区域。
      culprit: 和受害者或失物单独在同一区域的那个人就是作案者，那个区域里再没有别人。
      pencil: 一个人可能在哪些格子，就在那里用小字做记号；确定之后再写成大字，并划掉同一行、同一列的其余格子。
      shaded:
        beside: 框出的格子在桌子旁边。
        openings: 框出的格子在窗户或门的旁边。
        wall: 框出的格子在墙边。
        corner: 框出的格子是角落。
        north: 框出的格子在{name}的北边。
      stuck:
        list-title: 列出格子
        list: 标出符合一个人线索的所有格子。如果只剩一格，他就在那里。
        line-title: 占住一行或一列
        line: 如果一个人的格子都在同一行或同一列，别人就不在那里。两个人只能在同样的两行时，这两行都归他们。
        fill-title: 这一行由谁来占
        fill: 人数和行数相同时，每行每列都有人。如果只有一个人能到某一行或某一列，他就在那里。
        nowhere-title: 给每个人留位置
        nowhere: 如果有人在某一格，另一个人就无处可去，这一格就可以划掉。
        count-title: 数一数区域里的人
        count: 一个区域的人数满了，其余的人就都在别处。
        what-if-title: 假设一下
        what-if: 试着把一个人放在某一格，再往下推。如果和线索矛盾，就划掉这一格。实在没有办法时再用这一招。
    example:
      names: { hall: 门厅, kitchen: 厨房, garden: 花园, chair: 椅子, table: 桌子, tree: 树, window: 窗户, prize: 蛋糕 }
      intro: 有人提前把蛋糕切了。蛋糕和人一样，也占一格。
      clues: { a: "小安坐在椅子上。", b: "小北在桌子旁边。", c: "小晨在树旁边。" }
      steps:
        a: 椅子只有一把，所以小安在 b1。划掉第 1 行和 b 列的其余格子。
        b: 桌子旁边只有两格，第三格隔着墙。其中 d1 已经划掉，所以小北在 c2。
        c: 树旁边的两格中，b4 已经划掉，所以小晨在 a3。
        d: 只剩 d4 一格留给蛋糕。花园里只有小晨和它在一起，所以作案者是小晨。
  children:
    level:
      one: 1颗星
      other: "{count}颗星"
    levels:
      "1": 只有一个表格。读一条线索，就在格子里打钩或打叉。
      "2": 要配对的东西变多了。一条一条地读线索吧。
      "3": 表格变大了。找一找哪一行只剩一个空格。
      "4": 有的线索读第二遍更有用。再读一读吧！
      "5": 这些是最难的。别着急，慢慢想。
    answer: 我的答案：
    traits: 看图提示（{traits}）
    draw: 把这个故事画下来吧。
    answers: 你做对了吗？同一行的就是一组。
    how:
      title: 怎么玩
      lede: 三个好朋友各有一样点心。谁有什么呢？线索会告诉你。
      friend: { name: 朋友, a: 小猫, b: 小狗, c: 小兔 }
      snack: { name: 点心, a: 苹果, b: 蛋糕, c: 比萨 }
      clues: { a: 小狗有蛋糕。, b: 小猫没有苹果。 }
      question: 谁有苹果？
      steps:
        a: 小狗有蛋糕。找到小狗和蛋糕相交的格子，打一个钩。
        b: 小狗没有别的点心，别人也没有蛋糕。在这些格子里打叉。
        c: 小猫没有苹果。在那个格子里打叉。
        d: 小猫只剩一个空格了，打钩！现在知道了，小兔有苹果。
      more: 大的谜题有好几个表格，每个表格的玩法都一样。
    grown-up:
      title: 写给大人
      lede: 这些谜题让孩子练习仔细阅读、做好记录、说出理由。每道题只有一个答案，都不需要猜。
      start-title: 一起开始
      start: 陪孩子做第一道题。先认一认图画，再把线索读出来，让孩子自己做记号。准备好铅笔和橡皮就够了。
      stuck-title: 卡住的时候
      stuck: 先提问，别急着讲。“这条线索说了什么？”“是哪个格子？”“有没有哪一行只剩一个空格？”起初用不上的线索，后来往往有用。
      wrong-title: 做错的时候
      wrong: 一行全是叉、没有钩，就说明有地方错了，多半是漏看了“不”或“没有”。对着表格逐条检查线索，让孩子自己找出来。
      pace-title: 保持兴趣
      pace: 星星越多，要想的越多。每次做一两道就够了。问一句“你是怎么知道的？”比答对更有收获。
    progress:
      title: 我的星星
      lede: 做完一道题，就给它的星星涂上颜色！
    certificate:
      title: 解谜小冠军
      given: 特此表扬
      for: 认真读线索，开动脑筋，解开了这本书里的谜题
      signed: 签名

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
  headlines:
    second: 每条线索都有用
    third: 不靠猜，只靠推理
    fourth: 削好铅笔，开始推理
  children:
    headline: 动动脑筋，你能找到答案吗？
  whodunit:
    subtitle: 一支铅笔就能破的推理谜案
    headline: 你能找出是谁干的吗？
    blurb:
      one: 认识各位嫌疑人，推敲每条线索，排除不可能的情况，直到只剩下一个人。
      other: 认识各位嫌疑人，推敲每条线索，排除不可能的情况，直到只剩下一个人。这{count}个案子不靠直觉，也不靠运气，只需要一支铅笔和清晰的头脑。
  mystery:
    subtitle: 一支铅笔就能破的连环谜案
    headline: 幕后主使究竟是谁？
    blurb: 一位侦探，{count}个案子，一个幕后主使。请记下每一个答案：每个案子都通向终局，少了它们就揭不开真相。
  mixed:
    subtitle: 一支铅笔就能解的逻辑谜题
    headline: 谁是谁？谁又在哪里？
    blurb: 本书的{count}道谜题分为两类：一类在网格里打钩打叉，一类在平面图上找出每个人的位置。每道题都只有一个答案，只需要一支铅笔和清晰的头脑。
  plan:
    subtitle: 一支铅笔就能破的平面图谜案
    headline: 你能推出谁在哪里吗？
    blurb:
      one: 一张平面图，几条线索，答案只有一个。每行每列各放一个人，真相就会浮现。
      other: 一张平面图，几条线索，答案只有一个。每行每列各放一个人，真相就会浮现。这{count}个案子不考常识，也不靠运气，只需要一支铅笔和清晰的头脑。
  sample: 先来试一题
  moreClues:
    one: 最后一条线索见书内。
    other: 其余{count}条线索见书内。
  proved: 每道题都只有一个答案
  guide: 附解题入门指南
  key: 书末附全部答案
  volume: "第 {number} 册"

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
    progress: 进度
  puzzles:
    one: 1 道谜题
    other: "{count} 道谜题"
  clues:
    one: 1 条线索
    other: "{count} 条线索"
  range: "{from} 至 {to}"
  card: "逻辑谜题 · {grade}"
  families:
    grid:
      title: 斑马谜题
      size: "{size}"
      of-grade: "{grade}级斑马谜题"
      of-size: "{size} 谜题"
      of-both: "{grade}级 {size} 谜题"
    plan:
      title: 平面图谜题
      size: "{size} 平面图"
      of-grade: "{grade}级平面图谜题"
      of-size: "{size} 平面图谜题"
      of-both: "{grade}级 {size} 平面图谜题"
  plan-guide:
    words: 平面图谜题中的用语
    size: 9×9 的平面图有九行、九列，要确定九个人的位置。
    start: 试一道平面图谜题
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
    number: 第 {number} 期
    dated: 每日一题第 {number} 期 · {date}
    continue: 继续解题
    calendar: 日历与用时
    streak:
      one: 已连续 1 天
      other: 已连续 {count} 天
    result: 查看成绩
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
  mystery:
    needs:
      other: 本案需要前面 {count} 个案件的答案
    waiting: 线索里的空缺都填上名字后，就可以开始作答。在这里破了前面的案件，答案会自动填入。
    ready: 前面案件的答案都已填入线索
    no-script: 没有 JavaScript 时，请先破解这些案件，并记下答案。
    title: 第{number}案：{title}
    unsolved: 尚未破案
    solved: 已破案：
    paper: 已经在纸上破案了？
    answer: "{case}的答案"
    choose: 请选择答案
    confirm: 填入
    wrong: 答案不对，请再看看那个案件。
    detective: 办案人：{detective}
    chapter: 第{number}章
    finale: 终局
    interlude: 后来的事
    ending: 结局
    locked: 破解{case}后即可继续阅读。
    decoder: 线索 {number} 是密文：{name}
    key: 对照表
    stands: 代表
    working: 请输入这条线索的原文
    tally: 共 {all} 个单词，已对 {right} 个
    decode: 帮我解密
    decoded: 线索 {number} 的原文是：
  puzzle:
    number: 第 {number} 题，共 {count} 题
    score: 难度系数 {score}
    around: 更多谜题
    previous: 上一题
    next: 下一题
    all: 查看整个谜题集
  browse:
    title: 全部谜题
    of-grade: "{grade}级谜题"
    of-size: "{size} 谜题"
    of-both: "{grade}级 {size} 谜题"
    stars: "{count} 颗星"
    filters: 筛选条件
    family: 类型
    search: 标题或书中的题号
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
    loading: 正在加载列表……
  status:
    unsolved: 未解出
    new: 未开始
    started: 进行中
    solved: 已解出
    on-time: 当天解出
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
  sale:
    sample: "试玩 {count} 题，全书共 {total} 题"
    buy: 购买本书
    lede: 每本书都可以在这里试玩几道题。
    unlisted: 本站没有谜题列表。如果你有我们的书，扫描谜题旁的二维码，就能在这里玩。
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
    easy: 步骤简单，线索的种类较多，例如“相邻”“更早”和“要么……要么……”。标记多了以后，再把每条线索读一遍。
    medium: 有些地方需要借助线索间接推理，顺着一连串的比较往下推，或者把关于同一项的两条线索合起来看。
    hard: 你需要在网格里找出规律，例如两项没有共同的选项，或者两项只剩下同样的两个选项。
    expert: 至少有一次，直接的推理全部用尽。这时要先假设一个选项，往下推几步，发现矛盾后把它排除。
    beyond-expert: 答案只有一个，但简短的推理无法得出。你需要先假设一个选项，再顺着它推很远。
    size-title: 规模不等于难度
    size-text: 5×4 的谜题有五个位置，以及要与之配对的四个类别。规模越大，用时越长，但推理不一定更难。
    score-title: 难度系数
    score-text: 难度系数用来给同一难度的谜题排序，它衡量的是谜题，不是你的成绩。它取决于线索、解题所需的步数，以及在最难的地方可走的路有多少。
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
    what-if: 先用铅笔假设一个选项，顺着推下去。如果违反了某条线索，就把它划掉。别的办法都用尽了再用这一招。
    start: 试做一道题
  missing:
    title: 这个页面已被排除
    text: 这个地址下没有内容。可能是地址输错了，也可能是这道谜题已被移除。
    home: 返回首页
  embed:
    title: 把这道题放到你的网页上
    text: 把这段代码粘贴到你网页的 HTML 里。
    credit: 在 {name} 打开这道题
  progress:
    title: 你的进度
    no-script: 进度保存在你的浏览器里，因此这个页面需要 JavaScript。
    figures:
      current: 连续天数
      best: 最长连续天数
      solved: 已解出的谜题
    rhythm: 周一最简单，周日最难。每道题在当天解出，连续天数才不会中断。
    earlier: 上个月
    later: 下个月
    times: 你的用时
    no-times: 解出一道题后，这里就会显示你的用时。
    kind: 规模与难度
    solved: 题数
    best: 独立完成最快
    median: 通常用时
  tutorial:
    title: 边玩边学
    table-title: 表格
    table: 每一列是一个位置，列出了那里所有可能的选项。把不可能的划掉，给剩下的那个打钩。
    grid-title: 网格
    grid: 每个格子对应两项。两项相配就打钩，不相配就打叉。
    liar-title: 说谎者
    liar: 只有作案者说谎。所以说真话的人是清白的，说假话的人就是作案者。
    plan-title: 平面图
    plan: 每张卡片说明一个人当时在哪里。这里会替你选好该放的人；正式解题时，点卡片就能选人。
    plan-link: 学习玩法
    house:
      title: 被切开的馅饼
      intro: 有人提前把馅饼切了。请找出每个人和馅饼当时在哪里。
      question: 谁和馅饼单独在一起？
      answer: 是小晨在花园里和馅饼单独在一起，还留下了一路饼屑。
      prize: 馅饼
      the-prize: 馅饼
      why:
        chair: 小安坐在椅子上，而椅子只有一把。
        table: 小安所在的行和列不能再有别人。小北在桌子旁边，也就是紧挨着桌子、中间没有墙的格子：c3 或 d3。
        row: 不管是哪一格，小北都在第 3 行，所以别人不在这一行。
        tree: 小晨在树旁边。b1 隔着墙，a2 在小安那一列，b3 已经打叉，只剩 c2。
        column: 小晨占了 c 列，所以小北的两个“可能”只剩一个。
        prize: 馅饼和人一样，也占一格，现在只剩 b4。和它在同一区域的人就是作案者。
      how:
        chair: 用“{pen}”笔点带框的格子，把小安放上去。
        table: 选“{pen}”笔，再点这两格，先把小北记下来。
        row: 选“{pen}”笔，再点 b3，把它划掉。
        tree: 选“{pen}”笔，再点 c2。
        column: 用“{pen}”笔点 d3，把小北放上去。
        prize: 用“{pen}”笔点 b4，把馅饼放上去。
    case:
      title: 最后一块蛋糕
      intro: 最后一块蛋糕不见了。小安、小北和小晨当时各在一个地方。作案者说假话，其他人说真话。
      question: 是谁拿走了蛋糕？
      answer: 是小晨从厨房拿走了蛋糕，袖子上还沾着奶油呢。
      suspect:
        name: 嫌疑人
        a: 小安
        b: 小北
        c: 小晨
        who: "{item}"
        is: 是{item}
        isNot: 不是{item}
        mention: "{item}"
      place:
        name: 地点
        a: 花园
        b: 厨房
        c: 书房
        who: 在{item}的人
        is: 在{item}
        isNot: 不在{item}
        mention: "{item}"
      clues:
        seen: 小安在花园。
        truth: 小北说：“小安在花园。”
        lie: 小晨说：“我在书房。”
        denial: 小安说：“小北不在花园。”
  meanings:
    title: 每种线索的含义
    lede: 线索的意思就是它的字面意思。词语的先后和故事情节都不暗示答案。
    groups:
      matches: 谁配什么
      order: 位置与顺序
      choices: 二选一
      more: 探案题与杂志题
    same:
      clue: 小安养猫。
      means: 给小安和猫打钩。别人都不养猫，小安也不养别的宠物。
    not:
      clue: 面包师不养狗。
      means: 给面包师和狗打叉。
    joined:
      clue: 面包师不是小安，而且比兽医到得早。
      means: 一条线索可以包含几个事实，每个都成立。逐个标出来：面包师不是小安；面包师比兽医早到。小安仍然可能是兽医。
    several:
      clue: 其中三位邻居分别是小安、面包师和养猫的人。
      means: 这是三个不同的人，所以两两之间都打叉。有些题写作“各不相同”，意思一样。
    directly:
      clue: 小安就住在面包师的左边隔壁。
      means: 两人之间没有别人。所以小安不在最右边，面包师不在最左边。左右以你看页面的方向为准。
    somewhere:
      clue: 小安住得比面包师靠左。
      means: 两人可能相邻，也可能隔得很远。“更早”“更年长”“付得更少”也是同样的道理。
    beside:
      clue: 小安和面包师是隔壁邻居。
      means: 两人紧挨着，小安在左在右都有可能。一排的两端不算相邻。
    between:
      clue: 从左到右依次有小安、面包师和养猫的人。
      means: 三个人按这个顺序排列。除非线索说他们紧挨着，否则中间可能还有别人。
    gap:
      clue: 小安比面包师晚到两小时。
      means: 差距正好是这么多。如果线索只说两者相差多少，或者中间隔着几个，那么谁在前都有可能。
    end:
      clue: 小安住在这一排的一端。
      means: 她不是第一个就是最后一个。中间的位置都可以打叉。
    either:
      clue: 小安要么是面包师，要么养猫。
      means: 如果一半不成立，另一半就一定成立。不必纠结两者能否同时成立，怎么理解答案都一样。如果线索写明“只有一个成立”，那就把这一点也用上。
    neither:
      clue: 小安和面包师都不养猫。
      means: 给两人和猫都打叉。不必纠结小安会不会就是面包师，怎么理解答案都一样。如果线索写明他们不是同一个人，那就把这一点也用上。
    pairs:
      clue: 小安和面包师两人中，一个养猫，另一个住红房子。
      means: 小安不是面包师，猫也不在红房子里。线索没说谁是谁，但知道了一半，就知道了另一半。
    if:
      clue: 如果小安养猫，那么面包师住红房子。
      means: 也可以反过来用：面包师不住红房子，小安就不养猫。如果小安不养猫，这条线索就什么也没说。
    trait:
      clue: 在阁楼里的人是左撇子。
      means: 看看卡片，上面列出了全部特征。不是左撇子的人，都给阁楼打叉。
    sum:
      clue: 小安和面包师一共付了 30 元。
      means: 找出加起来正好的几对金额，其余的给两人都打叉。“两倍”也是同样的道理。
    count:
      clue: 以下三句话中恰好有两句是真的。
      means: 找到假的那句，其余两句就是真的。找到两句真的，剩下那句就是假的。
    says:
      clue: 小安说：“我当时在大厅。”
      means: 作案者说的是假话，其他人说的都是真话。先假设某个嫌疑人在说谎，并相信其余的人。如果这样会违反线索，这个人就是清白的。
  offline:
    title: 你现在没有联网
    text: 这个页面没有保存在你的设备上，恢复联网后就能打开。
    kept: 现在可以玩的题目
    retry: 重试

play:
  clues:
    heading: 线索
    all: 显示全部
    broken: 你的标记与这条线索矛盾。
  blank: 供解题用的空白表格
  answer: 答案
  solution: 解题步骤
  unfinished: 步骤到此为止。剩下的部分需要更长的推演，无法逐步写出。
  reply: "{question}答案：{reply}。"
  soFar: 你目前的答案
  notes: 笔记
  timer: 已用时间
  next: 下一题：{title}
  usage: 点一下格子打叉，点两下打钩，拖动可以连续打叉。点一下线索会高亮，再点一下把它划掉。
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
    flagBroken: 标出与我的标记矛盾的线索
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
    share: 分享成绩
    project: 投影模式
    leave: 退出投影模式
    swap: 换到那一盘
  hint:
    heading: 提示（{stage}/3）
    onGrid: 这一步在表格中没有对应的格子，所以暂时显示网格。
    clues:
      one: 请看线索 {last}。
      other: 请把线索 {others} 和 {last} 合起来看。
    marks: 下一步用不到线索。请看你在“{category}”下已有的标记。
    cells:
      one: 高亮的格子现在可以确定：{cells}。
      other: 这些高亮的格子现在可以确定：{cells}。
    mistake: 先改正一处错误
    unreached: 提示加载失败。请检查网络后刷新页面。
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
    full: 每一项都配好了，但至少有一个钩打错了。
    peeked: 用时 {time}。你看过答案或解题步骤，所以记为借助了帮助。
    inTime: 你在{date}当天打开了这道题，所以它仍计入那一天的连续记录。
    late: 这是{date}的题目，现在解出不再计入连续记录。
  progress:
    heading: 导出与导入
    about: 进度、连续天数和用时只保存在这个浏览器里。导出后可以留作备份，也可以转到另一台设备。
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
    fragile: 如果七天没有访问本站，Safari 会清除这些记录，除非你把本站添加到主屏幕。
  story: 故事
  failed: 盘面加载失败。请检查网络后刷新页面，或者在纸上解题。
  result:
    alone: 没有使用提示
    hints:
      one: 1 次提示
      other: "{count} 次提示"
    peeked: 看过解答
    copied: 已复制：
  tutor:
    heading: 轮到你了
    cross:
      one: 点一下带框的格子，给它打叉。
      other: 把每个带框的格子点一下，给它们打叉。
    tick:
      one: 点两下带框的格子，给它打钩。
      other: 把每个带框的格子点两下，给它们打钩。
    both: 标记带框的格子：点一下打叉，点两下打钩。
    done: 每个标记都是你自己做的。正式解题时，点“提示”就能得到同样的帮助。
  cards:
    heading: 卡片
    value: 数值 {value}
  culprit:
    name: 作案者
    table: 关于作案者的已知情况
    look: 下一步用不到线索。请看关于作案者的已知情况。
    heading: 是谁干的？
    accuse: 网格已经填完，请指认作案者。
    innocent: "{name}是清白的。这次指认记为一次提示。"
    suspected: 你把{name}标为了作案者。
    early: 填完网格后就可以指认了。
  otherBoard: 这道题你还有另一盘（{ticks} 个钩，{crosses} 个叉）。

planPlay:
  blank: 平面图
  usage: 先点卡片选一个人，再点格子把人放上去，也可以直接拖过去。沿着空格拖动可以连续打叉。
  keys: 平面图上的按键：方向键移动，S 或数字键选人，空格键使用所选的笔，O 放人，X 打叉，M 标“可能”，N 标“不在”，Delete 擦除，H 提示，C 检查，Ctrl+Z 撤销。右键单击可以打叉。
  cell: "{name}在 {cell}"
  north: 北
  actions:
    cells: 指出位置
  alone: 与作案者单独在一起。
  start: 先选一个人，再点一个格子。
  roster: 要放的人
  forAll: 适用于所有人
  done: 勾掉线索 {number}
  pens:
    place: 放人
    maybe: 可能
    not: 不在
  legend:
    open: 可以站人
    blocked: 不能站人
    edges: 墙上
  settings:
    autoCross: 放人后自动给同行同列打叉
  columns:
    who: 人物
    cell: 格子
    area: 地点
  describe:
    named: "{name}：{list}"
    outside: 图外
    blocked: 不能站人
    walls:
      one: "{ways}有墙"
      other: "{ways}有墙"
    edge: "{way}有{name}"
    and: 和
    north: 北面
    east: 东面
    south: 南面
    west: 西面
    placed: "{name}在这里"
    cross: 已打叉
    auto: 同行或同列已有人
    maybe: 可能是{names}
    not: 不是{names}
    target: 这一步可以确定此格
    used: 这一步用到此格
    wrong: 你的标记有误
    right: 你的标记正确
    clash: 与别人同行或同列
  moves:
    placed: "{name}在 {cells}。"
    lifted: 已把{name}移出平面图。
    crossed: 已打叉：{cells}。
    maybe: "{name}可能在 {cells}。"
    not: "{name}不在 {cells}。"
    erased: 已擦除：{cells}。
    many: 有 {count} 个标记变了。
    clash: "{name}与{others}同行或同列。"
    blocked: "{cell} 有{thing}，不能站人。"
    outside: "{cell} 在平面图之外。"
    taken: "{name}已经在 {cell} 了。"
  hint:
    wrongCross: 这一格不该排除：{cells}。
    wrongTick: 这个位置放错了：{cells}。
    stuck: 从这里开始没有简短的推理可用。试试这样放：{cells}。
    gift: 答案是{cells}。
  check:
    empty: 还没有可以检查的标记。“可能”标记不参与检查。
  compare:
    key: 你放对的人带有绿框，标错的格子带有红框。
  end:
    full: 每个人都有了位置，但至少有一个放错了。
  culprit:
    accuse: 每个人的位置都对了，请指认作案者。
  otherBoard: 这道题你还有另一盘（已放 {ticks} 人，{crosses} 个叉）。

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
    example: "姓名\t乐器\t水果

      小安\t长笛\t苹果

      小北\t鼓\t香蕉

      小晨\t二胡\t葡萄

      小丹\t小号\t梨"
    listsHelp: "从电子表格粘贴几列内容，或者用英文逗号分隔输入。每列的第一行是类别名称，名称后还可以写上说法，例如“乐器: 演奏{slot}”。各行并不是答案，所以顺序随意。"
    found: 找到的词表：{lists}。
    unreadable: 这些词表暂时还不能使用。
    tooSmall: 一道谜题至少需要两列词表，每列至少三项。
    noThemes: 这里没有这种语言的主题。请粘贴你自己的词表。
    offline: 主题加载失败。请检查网络后重试。
    axis: 排序依据
    numbered: 不排序
    shape: 谜题
    positions: 位置数
    categories: 类别数
    grade: 难度
    heading: 标题（可不填）
    seed: 随机种子（可不填）
    make: 生成一道谜题
    sheets: 份数
    makeSet: 生成全班练习
    empty: 请先粘贴或输入你的词表。
    badSheets: 份数请填 2 到 {most}。
    devices: 更多线索类型
    children: 给小朋友用：简单的词句、大字和大格子
    pictures: 给有图的英文词配图
    search: 用英文词查找图片
    searchHelp: 在词表里写下其中一个词，就会配上它的图片。
    searchNone: 没有合适的图片。请换一个英文词。
    noPictures: 图片加载失败。请检查网络后重试。
  faults:
    long: 单元格 {cell} 的内容太长。请缩短到 {most} 个字符以内。
    unnamed: 有一列没有名称。请在单元格 {cell} 里填上名称，或者清空这一列。
    repeat: 单元格 {cell} 里的“{item}”在“{name}”这一列中重复了。请删去一个，或者改得能够区分。
    colon: 单元格 {cell} 里的名称含有冒号。请把冒号去掉，或者在冒号后写上含有 {slot} 的说法。
    short: “{name}”这一列至少需要 {least} 项。请从单元格 {cell} 开始往下补充，或者删去这一列。
    twins: 有两列都叫“{name}”。请给其中一列改名。
    few: 谜题至少需要两列词表。每列的第一行写名称，下面写各项。
    quote: 第 {row} 行有一个引号没有配对。请把它去掉。
    empty: 词表里没有内容。每个词表占一列，第一行写名称，下面写各项。
    large: 词表太大了。请只保留出题需要的行和列。
    headless: 第 {row} 行是词表里的项，不是表头。请在它上面加一行，写上每列的名称。
    slot: 单元格 {cell} 里的说法必须恰好包含一个 {slot}，不能有别的花括号。
    names: 没有读到名字。请每行写一个名字，或者选择名字所在的列。
    ids: “{name}”一列是学号或电子邮箱，不会被印出来。请选择名字所在的列。
    column: 名单里没有“{name}”这一列，请重新选择。
    level: "{name}在单元格 {cell} 的难度是“{text}”。请填写难度名称、1 到 5 的数字，或 4x3 这样的规模。"
  work:
    making:
      one: 正在生成谜题……
      other: 正在生成 {count} 道各不相同的谜题……
    cancel: 取消
    cancelled: 已取消。
    failed: 未能生成谜题。
    exhausted: 这个规模和难度只能生成 {count} 份不同的练习。请减少份数，或者选择更大的规模。
  share:
    link: 分享链接
    copy: 复制链接
    copied: 链接已复制。它包含整道谜题，打开它的人也能查看答案。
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
    copies: "{count} 份练习及答案"
    sheets: 只打印练习
    key: 只打印答案
  book:
    title: 谜题书的封面与内容
    subtitle: 副标题（可不填）
    author: 作者（可不填）
    mixed: 加入其他合适的主题
    worked: 书后附上解题步骤
    count: 题数
    make: 生成一本书
    badCount: 题数请填 2 到 {most}。
    print: 打印或保存这本书
  kept:
    title: 你的全班练习和谜题书
    help: 它们连同学生的名字都保存在这个浏览器里，直到你删除为止。
    set: 全班练习，{count} 份
    book: 谜题书，{count} 道题
    delete: 删除
    confirm: 要永久删除“{title}”及其答案吗？
    unsaved: 这个浏览器无法保存它。离开本页之前，请先打印或另存为 PDF。
    absent: 这个浏览器里没有保存那份全班练习或那本书。
  paper:
    size: 纸张
    setting: 正在排版……
    pages: 共 {count} 页。
    save: 要得到 PDF，请在打印对话框中选择“另存为 PDF”。
    doubled: 每位学生有两页，请单面打印。
    misfit: 这些谜题在纸上排不下。请选择较小的规模，或者改用较短的词语。
    failed: 排版失败。请检查网络后刷新本页。你的谜题不会丢失。
  handout:
    facts: "{grade} · {size}"
    seed: "{theme} · {size} · 随机种子：{seed}"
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
  notes:
    title: 第 {row} 行被当作表头，它上面的内容被当作标题。
    headings: 第 {row} 行（{names}）被当作表头。如果它们其实是词表里的项，请在上面加一行表头。
    across: 词表是横着排的，所以每行的第一格被当作词表的名称。
    footer: 从第 {row} 行起的内容被当作合计或表尾，没有采用。
    comment: 第 {row} 行（“{text}”）被当作备注，没有采用。
    rule: 第 {row} 行是 Markdown 表格那样的分隔线，没有采用。
    units: 第 {row} 行（“{text}”）被当作单位，没有采用。
    repeated: 第 {row} 行与表头重复，没有采用。
    lone: 第 {row} 行只有“{text}”，它被当作一项。如果它是小标题，请删去。
    error: 单元格 {cell} 显示错误 {text}，没有采用。
    more: 另有 {count} 个行或单元格因同样的原因未采用或存疑。
    reordered: “{name}”已按顺序排列：{order}。
    twoWays: “{name}”中的“{item}”有两种读法，所以线索只按这个顺序数位置：{order}。
    short: 第 {row} 行（“{text}”）只有 {count} 格，而表头有 {needed} 格，所以没有采用。是不是漏了逗号？
    shortKept: 第 {row} 行（“{text}”）只有 {count} 格，而表头有 {needed} 格，它们被依次放在前几列。
    overfull: 第 {row} 行（“{text}”）的格数比表头多，所以没有采用。含有逗号的项请用英文双引号括起来。
    remarks: 单元格 {cell} 所在的列（“{name}”）被当作备注，没有采用。
    identifiers: 单元格 {cell} 所在的列（“{name}”）是学号或电子邮箱，没有采用。
    numbering: 单元格 {cell} 所在的列（“{name}”）只是行的序号，没有采用。
    tooFew: 单元格 {cell} 所在的列（“{name}”）不同的项少于 3 个，没有采用。
    shortColumn: “{name}”一列在单元格 {cell} 之前就结束了，而 {size} 需要 {least} 项，所以没有采用。
    noRoom: "{size} 放不下单元格 {cell} 所在的列（“{name}”），所以没有采用。"
    queue: "{size} 需要的词表比现有的多一个，所以加上了编号的位置。{other} 不需要位置。"
    noPicture: 这些词没有图片：{words}。
    drawn: "{size} 放不下所有的列，所以每道题从 {cells} 这几列中抽取。"
    nameColumns: 名字取自“{columns}”。
    levelColumns: 难度取自“{columns}”。
    unusedLevels: “{name}”一列（{text}）没有使用。难度应为难度名称、1 到 5 的数字，或 4x3 这样的规模。
    noPupil: 第 {row} 行（“{text}”）不是学生，不发练习。
    nameless: 第 {row} 行没有名字，不发练习。学号和电子邮箱不会被印出来。
    sameName: 不止一位学生叫“{name}”。答案页用编号区分他们的练习：{sheets}。
  devices:
    traits: 特征
    second-order: 第二种顺序
    sums: 算术
    counts: “恰好两句是真的”
    liar: 说谎者
  class:
    title: 全班练习的名单与难度
    pupils: 学生名单（可不填）
    help: 每行写一个名字。要给每位学生指定难度，请粘贴“姓名”和“难度”两列。
    found:
      one: 共 1 个名字：{first}。
      other: 共 {count} 个名字，从{first}到{last}。
    level: 这个规模没有{name}的难度。请使用以下数字或名称之一：{grades}。
    size: 这些词语不够生成{name}的规模（{size}）。请改用较小的规模。
    columns:
      names: 名字所在的列
      surnames: 姓氏所在的列
      levels: 难度所在的列
      found: 自动查找
      none: 无
    also: 加入{grade}级
    same: 同一难度的学生做同一道题
    solutions: 答案页附上解题步骤

planMake:
  title: 自己出平面图谜题
  lede: 选一个场景和规模。平面图、嫌疑人和线索都在你的浏览器里生成并验证。
  setting: 场景
  side: "{size}，要放 {count} 个"
  form:
    offline: 场景加载失败。请检查网络后重试。
    make: 生成平面图谜题
  book:
    mixed: 加入其他场景
  paper:
    misfit: 这些平面图在纸上排不下。请选择较小的规模。
  class:
    size: 这个场景没有{name}的规模（{size}）。请改用规模列表里的一种。
  faults:
    level: "{name}在单元格 {cell} 的难度是“{text}”。请填写难度名称、1 到 5 的数字，或 5x5 这样的规模。"
