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
  sum: { shared: "{options}正好分属{list}", fits: "{list}只可能分别是{options}", or: "{a}，或者{b}" }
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
  noHint: 这道题没有已知的简单起步方法。
