facts: "{grade} · {size}"
category: "{name}: {items}"
between: ", "
clues: Clues
answer: Answer
reply: "{question} {reply}"
