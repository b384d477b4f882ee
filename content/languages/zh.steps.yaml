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
