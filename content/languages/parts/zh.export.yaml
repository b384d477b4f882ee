facts: "{grade} · {size}"
category: "{name}：{items}"
between: "、"
clues: 线索
answer: 答案
reply: "{question}{reply}"
