facts: "{grade} · {size}"
category: "{name}: {items}"
between: ", "
clues: เบาะแส
answer: เฉลย
reply: "{question} คำตอบคือ {reply}"
