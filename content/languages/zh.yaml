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
