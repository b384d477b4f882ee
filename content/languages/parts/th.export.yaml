facts: "{grade} · {size}"
category: "{name}: {items}"
between: ", "
clues: คำใบ้
answer: เฉลย
reply: "{question} คำตอบคือ {reply}"
